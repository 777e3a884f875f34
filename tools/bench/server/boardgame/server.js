/** A toy card game on boardgame.io, in memory. A card is a color and a rank, and follows one that shares either. */

const { INVALID_MOVE } = require("boardgame.io/core");
const { Server } = require("boardgame.io/server");

const DECK = [..."RYGBRYGB"].flatMap((color) => [..."0123456789SVD"].map((rank) => color + rank));

function deal(random) {
  const pile = random.Shuffle(DECK);
  const hands = [0, 1, 2, 3].map(() => pile.splice(0, 7));
  return { hands, discards: [pile.pop()], pile };
}

function play({ G, playerID, random }, card) {
  const [hand, top] = [G.hands[playerID], G.discards.at(-1)];
  if (!hand.includes(card) || (card[0] !== top[0] && card[1] !== top[1])) return INVALID_MOVE;
  G.discards.push(...hand.splice(hand.indexOf(card), 1));
  if (hand.length) return;
  G.scores[playerID] += G.hands.flat().length;
  Object.assign(G, deal(random));
}

function draw({ G, playerID, random }) {
  if (!G.pile.length) G.pile = random.Shuffle(G.discards.splice(0, G.discards.length - 1));
  if (G.pile.length) G.hands[playerID].push(G.pile.pop());
}

const toy = {
  name: "toy",
  setup: ({ random }) => ({ ...deal(random), scores: [0, 0, 0, 0] }),
  moves: { play: { move: play, client: false }, draw: { move: draw, client: false } },
  turn: { minMoves: 1, maxMoves: 1 },
  disableUndo: true,
  playerView: ({ G, playerID }) => ({
    hand: G.hands[playerID] ?? [],
    counts: G.hands.map((hand) => hand.length),
    top: G.discards.at(-1),
    pile: G.pile.length,
    scores: G.scores,
  }),
};

const server = Server({ games: [toy], origins: [] });
// Left to itself, it would listen on every interface.
server.app.listen = (port, done) => server.app.server.listen(port, "127.0.0.1", done);
server.run(0).then(({ appServer }) => {
  console.log(JSON.stringify({ url: `http://127.0.0.1:${appServer.address().port}/` }));
});
