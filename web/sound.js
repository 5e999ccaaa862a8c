// Plays the game's sounds. A browser allows none before the first touch, so nothing is fetched until then.

/** @typedef {{ voice: number, name: string, volume: number, speed: number, loops: boolean }} Sound */

/** An effect that took longer than this to arrive would no longer fit the picture. */
const LATEST_MS = 300;

let folder = "";
/** @type {AudioContext | undefined} */
let context;
/** @type {Map<string, Promise<AudioBuffer | undefined>>} */
const effects = new Map();
/** @type {Map<number, { sound: Sound, gain?: GainNode, source?: AudioBufferSourceNode }>} */
const voices = new Map();

/** @param {string} soundFolder */
export function startWithFirstTouch(soundFolder) {
  folder = soundFolder;
  const unlock = () => {
    if (navigator.userActivation?.hasBeenActive === false) return;
    if (context) return void context.resume();
    context = new AudioContext();
    loadBundle("effects");
    voices.forEach((_, voice) => begin(voice));
  };
  // A call or another app can stop the sound, and then it needs a touch again.
  for (const type of ["pointerup", "keydown"]) addEventListener(type, unlock, { capture: true });
}

/** @param {string} name */
const fetchFile = (name) => fetch(folder + name).then((response) => response.arrayBuffer());

/** A sound that cannot be had is silent. @param {Promise<ArrayBuffer>} file */
const decode = (file) => file.then((bytes) => context?.decodeAudioData(bytes)).catch(() => undefined);

/** @type {Set<string>} */
const bundles = new Set();

/**
 * Its sounds lie end to end in one file, and the page lists their names and lengths.
 * @param {"effects" | "fanfares"} bundle
 */
function loadBundle(bundle) {
  if (bundles.has(bundle)) return;
  bundles.add(bundle);
  const all = fetchFile(`${bundle}.bin`);
  let end = 0;
  for (const entry of /** @type {string} */ (document.documentElement.dataset[bundle]).split(" ")) {
    const [name, length] = entry.split(":");
    const [from, to] = [end, (end += Number(length))];
    effects.set(name, decode(all.then((bytes) => bytes.slice(from, to))));
  }
}

/** @param {Sound} sound */
export function play(sound) {
  const playing = voices.get(sound.voice);
  if (playing) {
    playing.sound = sound;
    if (playing.gain) playing.gain.gain.value = sound.volume;
  } else if (context || sound.loops) {
    voices.set(sound.voice, { sound });
    begin(sound.voice);
  }
}

/** @param {number} voice */
async function begin(voice) {
  const playing = voices.get(voice);
  if (!context || !playing) return;
  const { name, speed, loops } = playing.sound;
  const asked = performance.now();
  // The fanfares follow the music. With no music, a blow on a castle is the sign that one is near.
  if (!loops && (name == "castle" || !effects.has(name))) loadBundle("fanfares");
  // Decoded music is large, so it is not kept.
  const buffer = await (effects.get(name) ?? decode(fetchFile(`${name}.ogg`)));
  if (loops && buffer) loadBundle("fanfares");
  const isLate = !loops && performance.now() - asked > LATEST_MS;
  if (!buffer || isLate || voices.get(voice) !== playing) return;
  playing.gain = new GainNode(context, { gain: playing.sound.volume });
  playing.source = new AudioBufferSourceNode(context, { buffer, playbackRate: speed, loop: loops });
  playing.source.connect(playing.gain).connect(context.destination);
  playing.source.start();
}

/** @param {number} voice */
export function stop(voice) {
  voices.get(voice)?.source?.stop();
  voices.get(voice)?.gain?.disconnect();
  voices.delete(voice);
}
