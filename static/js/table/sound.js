// Every sound is synthesised here, and each has something on screen to match.

import { get } from "./preferences.js";

let audio;

function wake() {
  audio ??= new AudioContext();
  audio.resume();
}

// Browsers allow sound only after a gesture.
for (const gesture of ["click", "keydown"]) {
  addEventListener(gesture, () => navigator.userActivation?.hasBeenActive === false || wake(), true);
}
// Some browsers count the press that led here, such as Take a seat, as that gesture.
const [arrival] = performance.getEntriesByType("navigation");
if (arrival?.redirectCount && document.referrer.startsWith(location.origin)) wake();

function tone(at, length, pitch, { to = pitch, volume = 0.15, type = "sine" } = {}) {
  const start = audio.currentTime + at;
  const wave = new OscillatorNode(audio, { type });
  const level = new GainNode(audio, { gain: 0 });
  wave.frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(to, start + length);
  level.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(volume, start + 0.004)
    .exponentialRampToValueAtTime(0.001, start + length);
  wave.connect(level).connect(audio.destination);
  wave.start(start);
  wave.stop(start + length);
}

function clack(at, volume = 0.07) {
  const pitch = 1400 + Math.random() * 1400;
  tone(at, 0.025, pitch, { to: pitch / 2, volume, type: "triangle" });
}

function phrase(pitches, gap, last) {
  pitches.forEach((pitch, nth) => {
    tone(nth * gap, nth === pitches.length - 1 ? last : gap * 1.6, pitch, { type: "triangle" });
  });
}

// `height` runs from 0 to 1, for sounds that rise.
const SOUNDS = {
  roll() {
    for (let at = 0; at < 0.5; at += 0.02 + Math.random() * 0.03) clack(at);
    tone(0.55, 0.12, 140, { to: 55, volume: 0.4 });
  },
  bid: (height) => tone(0, 0.06, 260 + 500 * height, { to: 160 + 300 * height, volume: 0.3, type: "triangle" }),
  turn() {
    tone(0.1, 0.12, 659);
    tone(0.2, 0.15, 988);
  },
  call() {
    tone(0, 0.35, 110, { to: 45, volume: 0.45 });
    for (const pitch of [196, 277]) tone(0, 0.3, pitch, { volume: 0.08, type: "sawtooth" });
  },
  count: (height) => tone(0, 0.08, 520 + 520 * height),
  loss() {
    for (const at of [0, 0.15, 0.26, 0.34, 0.39]) clack(at, 0.16 - at / 4);
  },
  gain: () => phrase([659, 880], 0.1, 0.3),
  tick: () => tone(0, 0.03, 900, { volume: 0.05 }),
  win: () => phrase([523, 659, 784, 659, 1047], 0.15, 0.6),
  end: () => phrase([523, 440, 392], 0.2, 0.6),
};

export function play(name, height = 0) {
  if (audio?.state === "running" && !get("muted")) SOUNDS[name](height);
}
