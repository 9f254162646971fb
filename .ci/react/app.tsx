import 'gemcade/react';
import 'gemcade/lang/de';
import type {GemcadeGame} from 'gemcade';
import {useEffect, useRef, useState} from 'react';

/** Changes the level from React's side, starts the game, and shows what the game says. */
export function App() {
  const game = useRef<GemcadeGame>(null);
  const [level, setLevel] = useState(2);
  const [heard, setHeard] = useState('nothing');
  useEffect(() => level === 2 ? setLevel(3) : game.current?.start(), [level]);
  return <>
    <gemcade-game ref={game} level={level} lang="de" sound={false}
                  onphase={event => setHeard(`level ${game.current?.level} is ${event.detail.phase}`)}/>
    <output>{heard}</output>
  </>;
}

// @ts-expect-error: the types refuse a game that there is not.
export const mistake = <gemcade-game game="chess"/>;
