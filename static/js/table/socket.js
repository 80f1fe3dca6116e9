// The room's socket. It notices when it has gone quiet, and reconnects by itself.

import { byId, room } from "./dom.js";
import { assemble } from "./regions.js";

// A browser is not told when packets stop arriving, so a quiet socket is pinged. The server's own
// heartbeat comes often enough, except for someone with a seat, who could lose a turn.
const QUIET_MS = 12000;
const SEATED_QUIET_MS = 2500;
const PING_ANSWER_MS = 1500;
const CONNECT_MS = 6000;
const LONGEST_WAIT_MS = 5000;
// The page is out of date, or its room is not there. Once reloaded, it says what to do next.
const FINAL_CODES = [4401, 4404];

let handlers, socket, timer;
let failures = 0;
let live = false;
let pinged = false;

export function open(given) {
  handlers = given;
  connect();
}

/** Returns whether there was a working socket to send it on. */
export function send(fields) {
  if (live) socket.send(JSON.stringify({ ...fields, csrfmiddlewaretoken: undefined }));
  return live;
}

/** Gives up on this socket, and opens another at once. */
export function replace() {
  drop();
  connect();
}

/** Whether a ping is waiting for its answer, so that the socket may well be dead. */
export const isSuspect = () => pinged;

function connect() {
  const askedAt = performance.now();
  socket = new WebSocket(location.origin.replace("http", "ws") + room.dataset.socket);
  socket.onmessage = (event) => receive(JSON.parse(event.data), askedAt);
  socket.onclose = ({ code }) => (FINAL_CODES.includes(code) ? location.reload() : retryLater());
  after(CONNECT_MS, retryLater);
}

function receive(message, askedAt) {
  pinged = false;
  after(byId("leave") && !document.hidden ? SEATED_QUIET_MS : QUIET_MS, ping);
  if (message.error) handlers.onError(message.error);
  if (!("version" in message)) return;
  const first = !live;
  live = true;
  failures = 0;
  handlers.onFrame({ ...message, html: assemble(message) }, askedAt);
  if (first) handlers.onLive();
}

function ping() {
  pinged = send({ ping: true });
  after(PING_ANSWER_MS, retryLater);
}

function retryLater() {
  drop();
  // The wait is jittered, so that a restarted server is not met by everyone at once.
  after(Math.min(250 * 2 ** ++failures, LONGEST_WAIT_MS) * (0.5 + Math.random() / 2), connect);
}

function drop() {
  socket.onmessage = socket.onclose = null;
  socket.close();
  live = pinged = false;
  handlers.onDrop();
}

function after(ms, action) {
  clearTimeout(timer);
  timer = setTimeout(action, ms);
}
