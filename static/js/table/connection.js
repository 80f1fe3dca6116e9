// Carries frames and presses by the socket, or by polling while the socket is down.

import { room } from "./dom.js";
import * as polling from "./polling.js";
import * as socket from "./socket.js";

// These presses name their turn, so sending one twice does no harm.
export const MOVES = ["bid", "liar", "calza", "spot-on", "next"];
const MOVE_ANSWER_MS = 1500;
const ANSWER_MS = 5000;

let handlers, overdue;
// A press has its `fields`, and notes which ways it has gone. The latest is pending until it is answered.
let latest = null;
let pending = null;

export function open(given) {
  handlers = given;
  polling.open({ onFrame, onChange: handlers.onChange });
  socket.open({ onFrame, onError: (message) => refuse(latest, message), onLive, onDrop });
}

export function send(fields) {
  const isMove = MOVES.includes(fields.action);
  settle();
  pending = latest = { fields, isMove };
  if (!(isMove && socket.isSuspect()) && socket.send(fields)) {
    pending.bySocket = true;
    overdue = setTimeout(socket.replace, isMove ? MOVE_ANSWER_MS : ANSWER_MS);
  } else {
    post(pending);
    // A request can reuse a dead connection and hang, but a new socket always has its own.
    if (isMove) socket.replace();
  }
}

function onFrame(frame, askedAt) {
  // Frames come for other reasons too, so only a new turn shows that a move arrived.
  if (pending?.isMove ? frame.turn !== pending.fields.turn : pending?.bySocket) settle();
  handlers.onFrame(frame, askedAt);
}

function onLive() {
  polling.stop();
  handlers.onChange("live");
  if (pending?.isMove) pending.bySocket = socket.send(pending.fields);
}

function onDrop() {
  clearTimeout(overdue);
  polling.start();
  if (!pending || pending.byPost) return;
  if (pending.isMove) post(pending);
  else giveUp();
}

async function post(press) {
  press.byPost = true;
  const askedAt = performance.now();
  const answer = await polling.post(press.fields);
  if (answer?.error) return refuse(press, answer.error);
  if (answer) {
    if (press === pending) settle();
    handlers.onFrame(answer, askedAt);
  } else if (press === pending) giveUp();
}

function refuse(press, message) {
  const tell = () => {
    if (press === pending) settle();
    handlers.onRefusal(message);
  };
  // A move that went both ways is refused for coming second. It has failed only if no new turn follows.
  if (press?.bySocket && press.byPost) setTimeout(() => press === pending && tell(), MOVE_ANSWER_MS);
  else tell();
}

function giveUp() {
  settle();
  handlers.onRefusal(room.dataset.notSent);
}

function settle() {
  clearTimeout(overdue);
  pending = null;
}
