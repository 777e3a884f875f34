/**
 * The types of game/net/protocol.py, which explains them. No browser loads this file.
 * Do not edit it. After a change there, run `uv run python -m tools.page.generate`.
 *
 * @typedef {{opens_tables: boolean, needs_key: boolean, code_length: number}} About
 * @typedef {{person: number, yes: boolean}} Agree
 * @typedef {Record<string, never>} AskHint
 * @typedef {Record<string, never>} AskLog
 * @typedef {{link: string}} AskQr
 * @typedef {Record<string, never>} AskRules
 * @typedef {{title: string, line: string, badge: string, name: string, portrait: string}} Award
 * @typedef {Record<string, never>} Back
 * @typedef {{bot: Level, portrait: string | null}} BotSeat
 * @typedef {{type: "Called", seat: number}} Called
 * @typedef {{color: Color | null, rank: Rank}} Card
 * @typedef {{type: "Caught", seat: number, target: number}} Caught
 * @typedef {{type: "Challenged", seat: number, accused: number, bluff: boolean, top: Card, color: Color,
 *   hand: Card[], proof: Card[], card: Card}} Challenged
 * @typedef {{value: number | string, label: string}} Choice
 * @typedef {{do: "close"}} Close
 * @typedef {"R" | "Y" | "G" | "B" | "P" | "T" | "O" | "V"} Color
 * @typedef {{type: "ColorNamed", seat: number, color: Color}} ColorNamed
 * @typedef {{do: "confirm", person: number}} Confirm
 * @typedef {{do: "deal"}} Deal
 * @typedef {{type: "Dealt", hands: ((Card | null)[])[], dealer: number, backs?: ((Card | null)[])[]}} Dealt
 * @typedef {{type: "Deflected", seat: number, target: number, total: number}} Deflected
 * @typedef {{do: "deny", person: number}} Deny
 * @typedef {{move?: string, call?: boolean, lines?: Line[], text?: string}} Done
 * @typedef {{type: "Drew", seat: number, cards: (Card | null)[], cause: "turn" | "penalty" | "bluff" |
 *   "challenge" | "missed call" | "lottery", until?: Color | null, backs?: (Card | null)[],
 *   draw_back?: Card | null}} Drew
 * @typedef {{type: "DrewForDealer", cards: (Card | null)[], leaders: number[]}} DrewForDealer
 * @typedef {{matches: number, standings: Standing[], title: string, awards: Award[]}} Evening
 * @typedef {{type: "Exposed", seat: number}} Exposed
 * @typedef {{name: string, portrait: string}} Face
 * @typedef {{do: "finish"}} Finish
 * @typedef {{type: "Flipped", hands: ((Card | null)[])[], night: boolean, discards: Card[], draw_back: Card |
 *   null, backs?: ((Card | null)[])[]}} Flipped
 * @typedef {DrewForDealer | Dealt | Turned | Played | ColorNamed | Drew | Reshuffled | Passed | Skipped |
 *   SkippedAll | Reversed | Threatened | Deflected | Challenged | Called | Exposed | Caught | Swapped |
 *   Rotated | Flipped | KnockedOut | Placed | WentOut} GameEvent
 * @typedef {{do: "help", person: number, help?: Help[] | null, head_start?: number | null}} GiveHelp
 * @typedef {{do: "seat", person: number, seat: number}} GiveSeat
 * @typedef {{card: string, name: string, note: string, moves?: string[], why_not?: string, bluff?: boolean,
 *   warning?: string}} HeldCard
 * @typedef {"calls" | "hints" | "no_timer"} Help
 * @typedef {{code: string, name?: string, language?: string, device?: string, protocol: number,
 *   watch?: boolean, app?: boolean, portrait?: string | null, claim?: boolean | null}} Join
 * @typedef {{seat: number | null, token: string}} Joined
 * @typedef {{number: number}} Kept
 * @typedef {{type: "KnockedOut", seat: number, count: number}} KnockedOut
 * @typedef {{for_good?: boolean}} Leave
 * @typedef {"easy" | "expert" | "normal" | "random"} Level
 * @typedef {{text: string, detail?: string, heading?: boolean, seat?: number | null, cards?: string[],
 *   night?: boolean}} Line
 * @typedef {{code: string, name?: string, language?: string, device?: string}} Look
 * @typedef {{move: string, step?: number | null}} MakeMove
 * @typedef {{winners: number[], places: number[], standings: number[], seed: number | null,
 *   ranking: "going_out" | "hands" | "highest" | "lowest", finishes: ("knocked_out" | "last_in" | "left" |
 *   "partner" | "score" | "went_out")[], figures: number[]}} MatchEnd
 * @typedef {{name?: string | null, portrait?: string | null, watch?: boolean | null}} Me
 * @typedef {{move: string, label: string}} Offer
 * @typedef {{protocol: number, name: string, language?: string, device?: string, key?: string, app?: boolean,
 *   portrait?: string | null}} OpenTable
 * @typedef {{seat: number | null, token: string, code: string}} Opened
 * @typedef {{hints: boolean, locked: boolean, turn_timer: number}} Options
 * @typedef {ToLobby | SetRules | SetSeats | Deal | GiveSeat | Confirm | Deny | Remove | GiveHelp | StandIn |
 *   PassOn | SetOptions | Pause | Resume | Finish | Close} OwnerRequest
 * @typedef {{do: "owner", person: number | null}} PassOn
 * @typedef {{type: "Passed", seat: number}} Passed
 * @typedef {{do: "pause"}} Pause
 * @typedef {{id: number, name: string, seat: number | null, away: boolean, wins: number, claims: number |
 *   null, portrait: string, watch: boolean, help: Help[], head_start: number, help_note: string,
 *   hands: number[], removable: boolean, owns: boolean, profile: string}} Person
 * @typedef {{type: "Placed", seat: number, place: number}} Placed
 * @typedef {{type: "Played", seat: number, card: Card, color: Color | null, jumped?: boolean, under?: Card[],
 *   backs?: (Card | null)[], bluff?: boolean}} Played
 * @typedef {State & {words: Words}} Position
 * @typedef {{profiles: Face[], name: string, is_here: boolean}} Preview
 * @typedef {Record<string, never>} Pulse
 * @typedef {{person: number, text: string, about_me: boolean}} Question
 * @typedef {"0" | "1" | "2" | "3" | "4" | "5" | "6" | "7" | "8" | "9" | "S" | "A" | "R" | "F" | "X" | "D1" |
 *   "D" | "D4" | "D5" | "W" | "W2" | "W4" | "WR4" | "W6" | "W10" | "WC" | "WL"} Rank
 * @typedef {{reaction: string}} React
 * @typedef {Record<string, never>} Ready
 * @typedef {{reason: string, message: string, ended?: boolean}} Refusal
 * @typedef {{seat: number, reaction: string, text: string}} Remark
 * @typedef {{do: "remove", person: number}} Remove
 * @typedef {{look: Look, join: Join, tables: OpenTable, move: MakeMove, ready: Ready, pulse: Pulse,
 *   back: Back, leave: Leave, me: Me, agree: Agree, kept: Kept, skip: Skip, hint: AskHint, rules: AskRules,
 *   log: AskLog, qr: AskQr, react: React, language: Speak, owner: OwnerRequest}} Requests
 * @typedef {{type: "Reshuffled", count: number, set_aside?: number}} Reshuffled
 * @typedef {{title: string, caption: string, standings: Standing[]}} ResultWords
 * @typedef {{do: "resume"}} Resume
 * @typedef {{type: "Reversed", direction: number}} Reversed
 * @typedef {{seat: number, share_left: number, length: number, safe: number}} Ring
 * @typedef {{type: "Rotated", hands: ((Card | null)[])[], direction: number, backs?: ((Card | null)[])[]}}
 *   Rotated
 * @typedef {{winner: number, hands: ScoredHand[], before: number[], after: number[], match_end: MatchEnd |
 *   null}} RoundScore
 * @typedef {{card: Card, points: number}} ScoredCard
 * @typedef {{cards: ScoredCard[], takers: number[], knockout_points: number}} ScoredHand
 * @typedef {number | "easy" | "expert" | "free" | "normal" | "random" | BotSeat} SeatEntry
 * @typedef {{holder: "bot" | "free" | "person", note: string, away: boolean, stand_in: boolean,
 *   ready: boolean, team: string, person: number | null, help_note: string, habit: string}} SeatState
 * @typedef {{left?: string, danger?: string, cards?: string, expression?: string, result?: string}} SeatWords
 * @typedef {{do: "options", hints?: boolean | null, locked?: boolean | null, turn_timer?: number | null}}
 *   SetOptions
 * @typedef {{do: "rules", rules?: Record<string, unknown> | null, name?: string, option?: string,
 *   value?: boolean | number | string}} SetRules
 * @typedef {{do: "seats", seats: SeatEntry[]}} SetSeats
 * @typedef {{option: string, label: string, detail: string, value: boolean | number | string | null,
 *   choices: Choice[], unused: boolean}} Setting
 * @typedef {{rules: Record<string, unknown>, name: string, seats: SeatEntry[], warning: string,
 *   settings: Setting[], levels: Choice[]}} Setup
 * @typedef {Record<string, never>} Skip
 * @typedef {{type: "Skipped", seat: number}} Skipped
 * @typedef {{type: "SkippedAll", seat: number}} SkippedAll
 * @typedef {{language: string}} Speak
 * @typedef {{do: "stand_in", person: number, plays?: boolean}} StandIn
 * @typedef {{name: string, portrait: string, place: number, text: string, won: boolean, person: number |
 *   null, wins: number}} Standing
 * @typedef {{stage: "lobby" | "match_over" | "playing" | "round_over", seat: number | null, step: number,
 *   names: string[], plates: string[], portraits: string[], scores: number[], seats: SeatState[],
 *   language: string, rules: string, goal: string, notes: string[], deck: "classic" | "day_night" |
 *   "ruthless", knockout: number, chosen_seed: boolean, hints: boolean, locked: boolean, watchers: number,
 *   remark: Remark | null, code: string, options: Options, people: Person[], me: number, owner: number |
 *   null, powers: string[], questions: Question[], status: string, news: string[], paused: boolean,
 *   closed: boolean, stopping: boolean, ended_early: boolean, tied: boolean, awaited: number[],
 *   evening: Evening, result: ResultWords | null, setup: Setup | null, stand_in_note: string, round: number,
 *   deal: number, hand: string, counts: number[], legal: string[], events: GameEvent[], top: string | null,
 *   color: Color | null, turn: number | null, next: number | null, direction: number, pending: number,
 *   exposed: number[], winner: number | null, called: number[], drawn: string | null, draw_count: number,
 *   discards: string[], out: number[], side: string | null, backs: string[], draw_back: string | null,
 *   open_hands: string[], may_skip: boolean, rings: Ring[], timer: Timer | null, score: RoundScore | null,
 *   words: Words | null}} State
 * @typedef {{type: "Swapped", hands: ((Card | null)[])[], seat: number, target: number, backs?: ((Card |
 *   null)[])[]}} Swapped
 * @typedef {{type: "Threatened", seat: number, total: number, until?: Color | null}} Threatened
 * @typedef {{seconds_left: number, length: number, note: string}} Timer
 * @typedef {{do: "lobby"}} ToLobby
 * @typedef {{type: "Turned", card: Card, buried?: boolean, draw_back?: Card | null}} Turned
 * @typedef {{type: "WentOut", seat: number, hands: Card[][], won_by?: "going out" | "lasting" |
 *   "first place"}} WentOut
 * @typedef {{prompt: string, events: string[], latest: string, top: string, top_note: string,
 *   draw_back: string, seats: SeatWords[], hand: HeldCard[], offers: Offer[], why_not_draw: string,
 *   why_not_call: string, color_question: string, round_result: string, match_result: string,
 *   result_caption: string}} Words
 */

export {};
