import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { addressOf } from '../route.ts';
import { APP } from '../words/app.ts';
import { Icon } from './icon.tsx';

/** A screen's heading. It names the tab and takes the focus, so that a screen reader tells of the new screen. */
export function Title({ children: title }: { children: string }): VNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    document.title = title === APP.name ? title : `${title} · ${APP.name}`;
    scrollTo(0, 0);
    heading.current?.focus();
  }, [title]);
  return (
    <h1 ref={heading} tabIndex={-1}>
      {title}
    </h1>
  );
}

export function TopBar({ title, children }: { title: string; children?: ComponentChildren }): VNode {
  return (
    <header class="top-bar">
      <a class="button icon" href={addressOf({ page: 'home' })} aria-label={APP.home} title={APP.home}>
        <Icon name="back" />
      </a>
      <Title>{title}</Title>
      {children}
    </header>
  );
}

export function Page({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <main class="page">
      <TopBar title={title} />
      {children}
    </main>
  );
}
