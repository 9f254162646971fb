import type {DetailedHTMLProps, HTMLAttributes} from 'react';
import type {GemcadeAttributes, GemcadeEvents, GemcadeGame} from './index.js';

export type * from './index.js';

type Listeners = {[K in keyof GemcadeEvents as `on${K}`]: (event: CustomEvent<GemcadeEvents[K]>) => void};

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'gemcade-game': DetailedHTMLProps<HTMLAttributes<GemcadeGame>, GemcadeGame> & Partial<GemcadeAttributes & Listeners>;
    }
  }
}
