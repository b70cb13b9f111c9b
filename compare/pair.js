// Two players on bare sockets. Colyseus's own client would decode every frame, and take a core from its server.

import assert from "node:assert/strict";
import { once } from "node:events";
import { pack, unpack } from "@colyseus/msgpackr";
import WebSocket from "ws";
import { SEATS } from "./round.js";
import { MOVES_PER_ROUND, SCRIPT } from "./script.js";

/** The first byte of a frame, in Colyseus's protocol. */
const CODES = { joinRoom: 10, roomData: 13 };

const message = (...parts) =>
  Buffer.concat([
    Buffer.of(CODES.roomData),
    ...parts.map((part) => pack(part)),
  ]);
const MOVES = SCRIPT.map(({ action }) => message("move", action));
const DEAL = message("deal");
const BEFORE_VIEW = message("view").length;

async function join(host, request) {
  const options = {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: "{}",
  };
  const { room, sessionId } = await (
    await fetch(`http://${host}/matchmake/${request}`, options)
  ).json();
  const url = `ws://${host}/${room.processId}/${room.roomId}?sessionId=${sessionId}`;
  const socket = new WebSocket(url, {
    perMessageDeflate: false,
    skipUTF8Validation: true,
  });
  assert.equal((await once(socket, "message"))[0][0], CODES.joinRoom);
  socket.send(Buffer.of(CODES.joinRoom));
  return { socket, roomId: room.roomId };
}

export class Pair {
  /** When the pair last sent anything. */
  sentAt = 0;
  #sockets;
  #movesSeen;
  #length;

  static async seat(host) {
    const first = await join(host, "create/table");
    const second = await join(host, `joinById/${first.roomId}`);
    return new Pair([first.socket, second.socket]);
  }

  constructor(sockets) {
    this.#sockets = sockets;
  }

  /** Plays round after round. `onMove` is given each move's time from one player's send to the other's receipt. */
  play(firstRoundMoves, onMove) {
    this.#sockets.forEach((socket, seat) =>
      socket.on("message", (frame) => this.#see(seat, frame, onMove)),
    );
    this.#deal(firstRoundMoves);
  }

  leave() {
    this.#sockets.forEach((socket) =>
      socket.removeAllListeners("message").terminate(),
    );
  }

  #deal(length) {
    // The view of the deal brings each to 0.
    this.#movesSeen = [-1, -1];
    this.#length = length;
    this.#send(0, DEAL);
  }

  #see(seat, frame, onMove) {
    assert.equal(frame[0], CODES.roomData, "Colyseus refused a move");
    const played = ++this.#movesSeen[seat];
    const isToMove = played % 2 === seat;
    if (isToMove && played > 0) onMove(performance.now() - this.sentAt);
    if (played < this.#length) {
      if (isToMove) this.#send(seat, MOVES[played]);
      return;
    }
    const view = unpack(frame.subarray(BEFORE_VIEW));
    assert.equal(JSON.stringify(view.boardState), SCRIPT[played - 1].board);
    assert(
      view[`${SEATS[seat]}SightTiles`] && !view[`${SEATS[1 - seat]}SightTiles`],
    );
    if (this.#movesSeen[1 - seat] === played) this.#deal(MOVES_PER_ROUND);
  }

  #send(seat, frame) {
    this.sentAt = performance.now();
    this.#sockets[seat].send(frame);
  }
}
