// The page's loop. Python decides everything, in app.py; this only carries out its frames.

import { forwardInput } from "./input.js";
import { loadPython } from "./python.js";
import { Speaker } from "./sound.js";
import { SavedGames } from "./storage.js";
import { show } from "./view.js";

const LONGEST_STEP_MS = 2000; // The console's clock stands still while the page is asleep.
const SHORTEST_SLEEP_MS = 8;

const root = /** @type {HTMLElement} */ (document.getElementById("app"));
/** @type {((ms: number, event: string) => string) | null} Null before the start and after a stop. */
let stepApp = null;
/** @type {SavedGames} */
let saves;
/** @type {Speaker | undefined} */
let speaker;
/** @type {ServiceWorkerRegistration | undefined} */
let registration;
let clock = 0;
let timer = 0;
let painting = 0;
let canGoBack = false;
let hasSaidRefused = false;

/**
 * Lets time pass. Rivals and slow work get their turn only when there is no event.
 * @param {AppEvent} [event]
 * @returns {boolean} whether the event's key was used
 */
function step(event) {
  if (!stepApp) return false;
  const now = Math.floor(performance.now());
  const ms = Math.min(now - clock, LONGEST_STEP_MS);
  clock = now;
  try {
    /** @type {Frame} */
    const frame = JSON.parse(stepApp(ms, event ? JSON.stringify(event) : ""));
    carryOut(frame, event);
    return frame.isTaken;
  } catch (error) {
    stop("failed");
    throw error;
  }
}

/**
 * @param {Frame} frame
 * @param {AppEvent} [event]
 */
function carryOut(frame, event) {
  if (frame.stored.length && !saves.write(frame.stored)) return stop("elsewhere");
  if (frame.page) {
    show(root, frame.page, event?.[0]);
    canGoBack = frame.page.canGoBack;
    catchBack();
  }
  speaker?.play(document.hidden ? null : frame.sound);
  if (frame.copied) copy(frame.copied);
  if (frame.takesUpdate) takeUpdate();
  sleep(frame.dueIn, Boolean(event || frame.page));
  if (saves.isRefused !== hasSaidRefused) {
    hasSaidRefused = saves.isRefused;
    step(["storage", hasSaidRefused]);
  }
}

/**
 * @param {number} dueIn
 * @param {boolean} paintsFirst so that no thinking comes between an event and its frame
 */
function sleep(dueIn, paintsFirst) {
  clearTimeout(timer);
  cancelAnimationFrame(painting);
  const setTimer = () => {
    const ms = Math.max(SHORTEST_SLEEP_MS, dueIn - (performance.now() - clock));
    timer = window.setTimeout(() => step(), ms);
  };
  if (paintsFirst) painting = requestAnimationFrame(setTimer);
  else if (!document.hidden) setTimer();
}

/** One more entry in the browser's history, so that its Back does not leave the site. */
function catchBack() {
  if (canGoBack && !history.state) history.pushState("in the app", "");
}

function goBack() {
  if (history.state) return;
  if (!canGoBack) return history.back();
  step(["key_down", "esc"]);
  catchBack();
}

/** @param {"elsewhere" | "failed" | "not-loaded"} why the id of a template in index.html */
function stop(why) {
  stepApp = null;
  speaker?.play(null);
  const template = /** @type {HTMLTemplateElement} */ (document.getElementById(why));
  root.replaceChildren(template.content.cloneNode(true));
}

function stopIfStale() {
  if (stepApp && saves.isStale()) stop("elsewhere");
}

/** @param {string} text */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    prompt("Copy this:", text); // There is no clipboard without HTTPS or permission.
  }
}

function startSound() {
  if (!navigator.userActivation || navigator.userActivation.isActive) {
    speaker ??= new Speaker();
    speaker.resume();
  }
}

/** Without a service worker, as on plain HTTP, the site only needs the network. */
async function keepOffline() {
  const workers = navigator.serviceWorker;
  registration = await workers?.register("service_worker.js");
  const offerUpdate = () => registration?.waiting && workers.controller && step(["update"]);
  const watch = () => registration?.installing?.addEventListener("statechange", offerUpdate);
  registration?.addEventListener("updatefound", watch);
  watch();
  offerUpdate();
}

function takeUpdate() {
  stepApp = null;
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  if (registration?.waiting) registration.waiting.postMessage("take over");
  else location.reload(); // Another tab has taken it already.
}

async function start() {
  const progress = /** @type {HTMLProgressElement} */ (document.getElementById("progress"));
  const python = await loadPython(() => (progress.value += 1));
  const games = python.pyimport("detective_host.games").GAMES;
  const { App } = python.pyimport("detective_host.ui.web.app");
  saves = new SavedGames();
  const app = App(games, location.href, saves.json);
  history.replaceState(history.state, "", location.pathname); // A reload must not follow the link.
  stepApp = app.step.copy();
  clock = Math.floor(performance.now());
}

for (const type of ["pointerdown", "pointerup", "keydown"]) {
  addEventListener(type, startSound, { capture: true });
}
try {
  await start();
} catch (error) {
  stop("not-loaded");
  throw error;
}
forwardInput(step);
addEventListener("popstate", goBack);
addEventListener("storage", stopIfStale);
document.addEventListener("visibilitychange", () => {
  stopIfStale();
  step(["blur"]);
});
keepOffline().catch(console.warn);
