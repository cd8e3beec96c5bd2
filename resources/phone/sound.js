// Sounds and the voice. A browser allows neither until the page has been touched.

const VOLUME = 0.5;
const LATEST_MS = 400; // a sound that took longer than this to fetch would only confuse
const sounds = new Map();
let audio = null;
let line = null; // kept, or some browsers lose its end

export const canSpeak = "speechSynthesis" in window;

export function wakeAtATouch() {
  document.addEventListener("pointerup", () => {
    if (!audio && canSpeak) speechSynthesis.speak(new SpeechSynthesisUtterance(""));
    audio = audio ?? new AudioContext();
    audio.resume();
  });
}

async function fetchSound(name) {
  const reply = await fetch(`/${name.replace("/", "/sounds/")}.wav`);
  return audio.decodeAudioData(await reply.arrayBuffer());
}

export async function play(name) {
  if (audio?.state !== "running") return;
  const askedAt = performance.now();
  if (!sounds.has(name)) sounds.set(name, fetchSound(name).catch(() => void sounds.delete(name)));
  const buffer = await sounds.get(name);
  if (!buffer || performance.now() - askedAt > LATEST_MS) return;
  const source = new AudioBufferSourceNode(audio, { buffer });
  source.connect(new GainNode(audio, { gain: VOLUME })).connect(audio.destination);
  source.start();
}

/** In place of the last line. */
export function speak(text, done) {
  speechSynthesis.cancel();
  if (!text) return;
  line = new SpeechSynthesisUtterance(text);
  line.lang = document.documentElement.lang;
  // Other voices would send the children's names to the internet.
  const voices = speechSynthesis.getVoices().filter((voice) => voice.localService && voice.lang.startsWith(line.lang));
  line.voice = voices.find((voice) => voice.default) ?? voices[0] ?? null;
  line.onend = line.onerror = done;
  speechSynthesis.speak(line);
}
