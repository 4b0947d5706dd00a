import { openPart } from './catalogue.ts';
import english from './en/story.json' with { type: 'json' };

export const storyText = openPart(english);
