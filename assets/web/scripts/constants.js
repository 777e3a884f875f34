/**
 * What the page shares with game/host/animation.py, game/net and game/wording/text.py.
 * Do not edit it. After a change there, run `uv run python -m tools.page.generate`.
 */

export const FLIGHT_MS = 320;
export const SHOUT_MS = 1100;
export const EXPRESSION_MS = 2200;
export const SKIP_MS = 400;
export const REVERSE_MS = 450;
export const VERDICT_MS = 3000;
export const VERDICT_WITH_HAND_MS = 5000;
export const KNOCK_OUT_MS = 1500;
export const AFTER_KNOCK_OUT_MS = 800;
export const FLIP_START_MS = 380;
export const FLIP_WAVE_MS = 650;
export const TURN_OVER_MS = 360;
export const PER_LOTTERY_CARD_MS = 300;
export const LONGEST_LOTTERY_MS = 3600;
export const AFTER_LOTTERY_MS = 800;
export const BEFORE_RESULT_MS = 1200;
export const PULSE_GAP_MS = 7000;
export const PROTOCOL = 1;
export const LONG_CODE_LENGTH = 8;
export const NUMBER = /\u2068[^\u2069]*\u2069|[\w.-]*[A-Za-z][\w.-]*|([+\u2212]?[0-9]+(?:[-/:][0-9]+)*)/g;
