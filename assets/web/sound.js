// Sounds, made on the spot with Web Audio.

import { byId } from './dom.js';
import { memory } from './storage.js';

/** @type {AudioContext | null} */
let audio = null;

/** iOS lets sound start only from within a tap, and suspends it again when the page is left. */
export function setUpSound() {
  for (const gesture of ['click', 'touchend', 'keydown']) {
    addEventListener(gesture, () => {
      audio ??= new AudioContext();
      if (audio.state !== 'running') audio.resume().catch(() => {});
    });
  }
  const show = () => (byId('mute').textContent = isMuted() ? 'Unmute' : 'Mute');
  addEventListener('storage', show);
  byId('mute').addEventListener('click', () => {
    memory.set('muted', isMuted() ? '' : 'yes');
    show();
  });
  show();
}

/** @param {'miss' | 'hit' | 'sunk' | 'won' | 'lost' | 'challenge'} name */
export function play(name) {
  if (audio?.state !== 'running' || isMuted()) return;
  if (name === 'miss') rush(audio, 2400, 0.35, 0.12);
  else if (name === 'hit') rush(audio, 700, 0.5, 0.6);
  else if (name === 'sunk') rush(audio, 450, 1.3, 0.9);
  else tune(audio, { won: [523, 659, 784, 1047], lost: [392, 330, 262], challenge: [880, 1175] }[name]);
}

function isMuted() {
  return Boolean(memory.get('muted'));
}

/**
 * Noise that darkens as it fades: a splash if it starts bright, and a blast if it starts low.
 * @param {AudioContext} context
 * @param {number} pitch
 * @param {number} seconds
 * @param {number} volume
 */
function rush(context, pitch, seconds, volume) {
  const buffer = context.createBuffer(1, Math.ceil(context.sampleRate * seconds), context.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  const filter = new BiquadFilterNode(context, { type: 'lowpass' });
  filter.frequency.setValueAtTime(pitch, context.currentTime);
  filter.frequency.exponentialRampToValueAtTime(pitch / 6, context.currentTime + seconds);
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(filter).connect(fade(context, context.currentTime, seconds, volume));
  source.start();
}

/**
 * @param {AudioContext} context
 * @param {number[]} pitches
 */
function tune(context, pitches) {
  pitches.forEach((frequency, index) => {
    const start = context.currentTime + index * 0.15;
    const note = new OscillatorNode(context, { type: 'triangle', frequency });
    note.connect(fade(context, start, 0.5, 0.2));
    note.start(start);
    note.stop(start + 0.5);
  });
}

/**
 * @param {AudioContext} context
 * @param {number} start
 * @param {number} seconds
 * @param {number} volume
 */
function fade(context, start, seconds, volume) {
  const node = new GainNode(context);
  node.gain.setValueAtTime(volume, start);
  node.gain.exponentialRampToValueAtTime(0.001, start + seconds);
  node.connect(context.destination);
  return node;
}
