import type { VNode } from 'preact';
import { Page } from '../ui/page.tsx';
import { HOME } from '../words/app.ts';

export function Root(): VNode {
  return <Page title={HOME.links.swarm}>{null}</Page>;
}
