/**
 * The types of game/net/protocol.py, as far as the page reads them. No browser loads this file.
 *
 * @typedef {"R" | "Y" | "G" | "B" | "P" | "T" | "O" | "V"} Color
 * @typedef {{color: Color | null, rank: string}} Card As events and scores give it. Elsewhere it is "R5".
 * @typedef {{holder: "person" | "bot" | "free", note: string, away: boolean, stand_in: boolean,
 *   ready: boolean, team: string, person: number | null, help_note: string}} SeatState
 * @typedef {{id: number, name: string, seat: number | null, away: boolean, claims: number | null,
 *   portrait: string, watch: boolean, help: string[], head_start: number, help_note: string,
 *   hands: number[], removable: boolean}} Person
 * @typedef {{person: number, text: string, about_me: boolean}} Question
 * @typedef {{value: number | string, label: string}} Choice
 * @typedef {{option: string, label: string, detail: string, value: boolean | number | string | null,
 *   choices: Choice[], unused: boolean}} Setting
 * @typedef {number | string | {bot: string, portrait: string | null}} SeatEntry
 * @typedef {{name: string, portrait: string, place: number, text: string, won: boolean,
 *   person: number | null, wins: number}} Standing
 * @typedef {{title: string, caption: string, standings: Standing[]}} ResultWords
 * @typedef {{title: string, line: string, badge: string, name: string, portrait: string}} Award
 * @typedef {{card: string, name: string, moves?: string[], why_not?: string, bluff?: boolean,
 *   warning?: string}} HeldCard
 * @typedef {{left?: string, danger?: string, cards?: string, expression?: string,
 *   result?: string}} SeatWords
 * @typedef {{move: string, label: string}} Offer
 * @typedef {{seat: number, share_left: number, length: number, safe: number}} Ring
 * @typedef {{type: "Challenged", seat: number, accused: number, bluff: boolean, hand: Card[],
 *   proof: Card[]}} Challenged
 * @typedef {{type: "Played", seat: number, card: Card, jumped?: boolean, under?: Card[]}} Played
 * @typedef {{type: "Drew", seat: number, cards: (Card | null)[], cause: string, backs?: (Card | null)[]}} Drew
 * @typedef {Challenged | Played | Drew
 *   | {type: "Flipped", night: boolean}
 *   | {type: "SkippedAll" | "KnockedOut" | "Placed", seat: number}
 *   | {type: "Caught" | "Swapped" | "Deflected", seat: number, target: number}
 *   | {type: "Threatened", seat: number, total: number}
 *   | {type: "Skipped" | "Called" | "Exposed" | "Passed" | "ColorNamed" | "WentOut", seat: number}
 *   | {type: "DrewForDealer" | "Dealt" | "Turned" | "Reshuffled" | "Reversed" | "Rotated"}} GameEvent
 *
 * @typedef {object} Words
 * @property {string} prompt
 * @property {string[]} events
 * @property {string[]} log
 * @property {string} top
 * @property {string} draw_back
 * @property {SeatWords[]} seats
 * @property {HeldCard[]} hand
 * @property {Offer[]} offers
 * @property {string} why_not_draw
 * @property {string} why_not_call
 * @property {string} color_question
 * @property {string} round_result
 * @property {string} match_result
 * @property {string} result_caption
 *
 * @typedef {object} RoundScore
 * @property {number} winner
 * @property {{cards: {card: Card, points: number}[], takers: number[],
 *   knockout_points: number}[]} hands
 * @property {number[]} before
 * @property {number[]} after
 * @property {{winners: number[], places: number[], standings: number[]} | null} match_end
 *
 * @typedef {object} State
 * @property {"lobby" | "playing" | "round_over" | "match_over"} stage
 * @property {number | null} seat
 * @property {number} step
 * @property {string[]} names
 * @property {string[]} plates
 * @property {string[]} portraits
 * @property {number[]} scores
 * @property {SeatState[]} seats
 * @property {string} language
 * @property {string} rules
 * @property {string} goal
 * @property {string[]} notes
 * @property {string} deck
 * @property {number} knockout
 * @property {boolean} hints
 * @property {{seat: number, text: string} | null} remark
 * @property {string} code
 * @property {{hints: boolean, locked: boolean, turn_timer: number}} options
 * @property {Person[]} people
 * @property {number} me
 * @property {number | null} owner
 * @property {string[]} powers
 * @property {Question[]} questions
 * @property {string} status
 * @property {string[]} news
 * @property {boolean} paused
 * @property {boolean} closed
 * @property {boolean} stopping
 * @property {boolean} ended_early
 * @property {boolean} tied
 * @property {number[]} awaited
 * @property {{standings: Standing[], title: string, awards: Award[]}} evening
 * @property {ResultWords | null} result
 * @property {{seats: SeatEntry[], warning: string, settings: Setting[], levels: Choice[]} | null} setup
 * @property {string} stand_in_note
 * @property {number} round
 * @property {number} deal
 * @property {number[]} counts
 * @property {string[]} legal
 * @property {GameEvent[]} events
 * @property {Color | null} color
 * @property {number | null} turn
 * @property {number} direction
 * @property {number} pending
 * @property {number[]} called
 * @property {number} draw_count
 * @property {string[]} discards
 * @property {number[]} out
 * @property {"day" | "night" | null} side
 * @property {string[]} backs
 * @property {string | null} draw_back
 * @property {string[]} open_hands
 * @property {boolean} may_skip
 * @property {Ring[]} rings
 * @property {{seconds_left: number, length: number, note: string} | null} timer
 * @property {RoundScore | null} score
 * @property {Words | null} words
 *
 * @typedef {State & {words: Words}} Position A state past the lobby.
 */

export {};
