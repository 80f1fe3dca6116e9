// The room's socket. It reconnects by itself, and polls while it is down.

import { room } from "./dom.js";

// The server sends something every 5 seconds. A phone that slept is not told its socket died.
const SILENCE_MS = 12000;
const ANSWER_MS = 3000;
const POLL_MS = 1500;
const LONGEST_WAIT_MS = 5000;
const SESSION_ENDED = 4401;

let handlers, socket, watchdog, poller;
let failures = 0;

export function open(given) {
  handlers = given;
  connect();
  document.addEventListener("visibilitychange", () => document.hidden || poll());
}

export async function send({ csrfmiddlewaretoken, ...command }) {
  if (socket?.readyState === WebSocket.OPEN) {
    socket.send(JSON.stringify(command));
    return expectMessage(ANSWER_MS);
  }
  const body = new URLSearchParams({ csrfmiddlewaretoken, ...command });
  const answer = await ask(room.dataset.frame, { method: "POST", body });
  if (answer?.html) handlers.onFrame(answer);
  else handlers.onRefusal(answer?.error ?? room.dataset.notSent);
}

function connect() {
  socket = new WebSocket(location.origin.replace("http", "ws") + room.dataset.socket);
  socket.onmessage = (event) => receive(JSON.parse(event.data));
  socket.onclose = ({ code }) => (code === SESSION_ENDED ? location.reload() : reconnect());
  expectMessage();
}

function receive(message) {
  expectMessage();
  if (message.error) handlers.onRefusal(message.error);
  if (!message.html) return;
  if (failures) {
    failures = 0;
    clearInterval(poller);
    handlers.onChange("live");
  }
  handlers.onFrame(message);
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
  // Jittered, so that a restarted server is not met by everyone at once.
  setTimeout(connect, Math.min(250 * 2 ** failures, LONGEST_WAIT_MS) * (0.5 + Math.random() / 2));
}

async function poll() {
  const frame = await ask(room.dataset.frame + (failures ? "?polling" : ""));
  if (failures) handlers.onChange(frame ? "polling" : "offline");
  if (frame) handlers.onFrame(frame);
}

async function ask(address, options) {
  try {
    const response = await fetch(address, { ...options, signal: AbortSignal.timeout(SILENCE_MS) });
    return response.ok ? await response.json() : null;
  } catch {
    return null;
  }
}
