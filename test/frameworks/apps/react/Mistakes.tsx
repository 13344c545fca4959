import { createRef } from 'react';
import 'game-2048-element/react';

export default function Mistakes() {
  return [
    // @ts-expect-error: not a theme
    <game-2048 theme="blue" />,
    // @ts-expect-error: not a number, nor text
    <game-2048 rows={[5]} />,
    // @ts-expect-error: read-only
    <game-2048 score={4} />,
    // @ts-expect-error: no such text
    <game-2048 strings={{ scores: 'Points' }} />,
    // @ts-expect-error: React would listen for "Score"
    <game-2048 onScore={() => {}} />,
    // @ts-expect-error: only score has a delta
    <game-2048 onwin={(event) => event.detail.delta} />,
    // @ts-expect-error: another element
    <game-2048 ref={createRef<HTMLInputElement>()} />,
    // @ts-expect-error: the game's option
    <game-2048-viewer hints />,
    // @ts-expect-error: a number
    <game-2048-viewer onseek={(event) => event.detail.move.length} />,
  ];
}
