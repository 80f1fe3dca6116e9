// The room's socket. It reconnects by itself, and polls while it is down.

import { room } from "./dom.js";
import { assemble } from "./regions.js";

// The server sends something every 5 seconds. A phone that slept is not told its socket died.
const SILENCE_MS = 12000;
const ANSWER_MS = 3000;
// These presses name their turn, so sending one twice does no harm.
const MOVES = ["bid", "liar", "calza", "next"];
const POLL_MS = 1500;
const LONGEST_WAIT_MS = 5000;
// The page is out of date, or its room is not there. Once reloaded, it says what to do next.
const FINAL_CODES = [4401, 4404];

let handlers, socket, watchdog, poller, unanswered;
let failures = 0;

export function open(given) {
  handlers = given;
  connect();
  document.addEventListener("visibilitychange", () => document.hidden || poll());
}

export function send(fields) {
  if (socket?.readyState !== WebSocket.OPEN) return post(fields);
  socket.send(JSON.stringify({ ...fields, csrfmiddlewaretoken: undefined }));
  unanswered = fields;
  expectMessage(ANSWER_MS);
}

async function post(fields, { again = false } = {}) {
  const askedAt = performance.now();
  const answer = await ask(room.dataset.frame, { method: "POST", body: new URLSearchParams(fields) });
  if (answer?.html) handlers.onFrame(answer, askedAt);
  else if (!answer || !again) handlers.onRefusal(answer?.error ?? room.dataset.notSent);
}

function connect() {
  const askedAt = performance.now();
  socket = new WebSocket(location.origin.replace("http", "ws") + room.dataset.socket);
  socket.onmessage = (event) => receive(JSON.parse(event.data), askedAt);
  socket.onclose = ({ code }) => (FINAL_CODES.includes(code) ? location.reload() : reconnect());
  expectMessage();
}

function receive(message, askedAt) {
  if (unanswered && isAnswer(message)) unanswered = null;
  if (!unanswered) expectMessage();
  if (message.error) handlers.onRefusal(message.error);
  if (!isFrame(message)) return;
  if (failures) {
    failures = 0;
    clearInterval(poller);
    handlers.onChange("live");
  }
  handlers.onFrame({ ...message, html: assemble(message) }, askedAt);
}

// Frames come for other reasons too, so only a new turn shows that a move arrived.
function isAnswer(message) {
  const sameTurn = MOVES.includes(unanswered.action) && message.turn === unanswered.turn;
  return message.error || (isFrame(message) && !sameTurn);
}

function isFrame(message) {
  return "version" in message;
}

function expectMessage(ms = SILENCE_MS) {
  clearTimeout(watchdog);
  watchdog = setTimeout(reconnect, ms);
}

function reconnect() {
  clearTimeout(watchdog);
  socket.onmessage = socket.onclose = null;
  socket.close();
  if (!failures++) {
    poller = setInterval(poll, POLL_MS);
    handlers.onDrop();
    poll();
  }
  if (MOVES.includes(unanswered?.action)) post(unanswered, { again: true });
  else if (unanswered) handlers.onRefusal(room.dataset.notSent);
  unanswered = null;
  // The wait is jittered, so that a restarted server is not met by everyone at once.
  setTimeout(connect, Math.min(250 * 2 ** failures, LONGEST_WAIT_MS) * (0.5 + Math.random() / 2));
}

async function poll() {
  const address = new URL(room.dataset.frame, location);
  if (failures) address.searchParams.set("polling", "");
  const askedAt = performance.now();
  const frame = await ask(address);
  if (failures) handlers.onChange(frame ? "polling" : "offline");
  if (frame) handlers.onFrame(frame, askedAt);
}

async function ask(address, options) {
  try {
    const response = await fetch(address, { ...options, signal: AbortSignal.timeout(SILENCE_MS) });
    // The room has gone, or its viewer is suspended. The page itself says which.
    if ([403, 404].includes(response.status)) location.reload();
    return response.ok ? await response.json() : null;
  } catch {
    return null;
  }
}
