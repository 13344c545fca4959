import type { VIEWER_KEYS } from '../../element/language/keys/viewer.js';
import type { ExtraTexts } from '../provide.js';

export const viewerTexts: ExtraTexts<typeof VIEWER_KEYS> = {
  en: {
    watch: 'Watch',
    first: 'Start',
    back: 'Back',
    play: 'Play',
    pause: 'Pause',
    next: 'Next',
    last: 'End',
    moveOf: 'Move {move} of {moves}',
    moveSlider: 'Move',
    badReplay: 'This game cannot be shown',
  },
  'zh-Hans': {
    watch: '看回放',
    first: '开头',
    back: '上一步',
    play: '播放',
    pause: '暂停',
    next: '下一步',
    last: '结尾',
    moveOf: '第 {move} 步，共 {moves} 步',
    moveSlider: '步数',
    badReplay: '无法显示这局游戏',
  },
  'zh-Hant': {
    watch: '看重播',
    first: '開頭',
    back: '上一步',
    play: '播放',
    pause: '暫停',
    next: '下一步',
    last: '結尾',
    moveOf: '第 {move} 步，共 {moves} 步',
    moveSlider: '步數',
    badReplay: '無法顯示這局遊戲',
  },
};
