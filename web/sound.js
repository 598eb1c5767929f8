// Sound. A browser allows none before the first key or tap, and a running AudioContext keeps a thread mixing silence.

// In milliseconds.
const REST_AFTER = 30_000;

const buffers = new Map();
// For each sound that is playing, its source and its volume.
const playing = new Map();
let context = null;
// The arguments for the music, while it waits for the first key or tap.
let waitingMusic = null;
let restTimer;

for (const name of ["keydown", "pointerup"]) addEventListener(name, allow, { capture: true });
document.addEventListener("visibilitychange", () => (document.hidden ? context?.suspend() : playing.size && context.resume()));

function allow() {
  if (!globalThis.AudioContext || navigator.userActivation?.hasBeenActive === false) return;
  context ??= new AudioContext();
  // Safari resumes only inside such an event.
  rouse();
  if (waitingMusic) playSound(...waitingMusic);
  waitingMusic = null;
}

function rouse() {
  if (context.state !== "running" && !document.hidden) context.resume();
  clearTimeout(restTimer);
  restTimer = setTimeout(() => (playing.size ? rouse() : context.suspend()), REST_AFTER);
}

export function hasSound(sound) {
  return buffers.has(sound);
}

export function addSound(sound, samples, sampleRate) {
  const buffer = globalThis.AudioBuffer && new AudioBuffer({ length: samples.length, sampleRate });
  buffer?.copyToChannel(samples, 0);
  buffers.set(sound, buffer);
}

export function playSound(sound, gain, loop) {
  if (!context) {
    if (loop) waitingMusic = [sound, gain, loop];
    return;
  }
  const old = playing.get(sound);
  if (old && loop && gain > 0) {
    old.volume.gain.value = gain;
    return;
  }
  old?.source.stop();
  playing.delete(sound);
  if (gain === 0 || (document.hidden && !loop)) return;

  const source = new AudioBufferSourceNode(context, { buffer: buffers.get(sound), loop });
  const volume = new GainNode(context, { gain });
  source.connect(volume).connect(context.destination);
  source.onended = () => playing.get(sound)?.source === source && playing.delete(sound);
  playing.set(sound, { source, volume });
  source.start();
  rouse();
}
