// Shows the HTML that the game writes, and sends back the requests that its buttons carry.
// It keeps to ES2019, for televisions.
"use strict";

const GO_AWAY = 4000, TOO_LARGE = 1009;
const SILENCE = 5000; // the game sends a heartbeat every two seconds
const ANSWER = 2000; // for a tap to be confirmed
const DOUBLE_TAP = 500, FINGER = 12; // milliseconds and pixels
const MOST_UNCONFIRMED = 30;

const line = document.getElementById("line");
const log = document.querySelector("#words [role=log]");
const video = document.querySelector("video");
const path = location.pathname.replace(/\/+$/, "");
const random = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

// Putting the parts in place

const parts = {};

// An element that stays is changed in place, so that it keeps its focus, scroll and typed text.
function morph(parent, wanted) {
  const fresh = Array.from(wanted.childNodes);
  fresh.forEach((node, place) => {
    const old = parent.childNodes[place];
    if (!old || old.nodeName !== node.nodeName || keyOf(old) !== keyOf(node)) {
      if (old) old.replaceWith(node);
      else parent.append(node);
      if (node.nodeType === Node.ELEMENT_NODE) settle(node);
    } else if (node.nodeType === Node.ELEMENT_NODE) {
      for (const name of old.getAttributeNames()) if (!node.hasAttribute(name)) old.removeAttribute(name);
      for (const { name, value } of node.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
      if (!old.hasAttribute("data-part")) morph(old, node);
    } else if (old.data !== node.data) {
      old.data = node.data;
    }
  });
  while (parent.childNodes.length > fresh.length) parent.lastChild.remove();
}

function keyOf(node) {
  return node.nodeType === Node.ELEMENT_NODE ? node.id + (node.getAttribute("data-key") || "") : "";
}

function settle(element) {
  for (const one of [element, ...element.querySelectorAll("[data-part], [data-focus]")]) {
    if (one.hasAttribute("data-part")) fill(one);
    if (one.hasAttribute("data-focus") && !document.activeElement.closest("#words")) one.focus();
  }
}

function fill(element) {
  const template = document.createElement("template");
  template.innerHTML = parts[element.id] || "";
  morph(element, template.content);
}

let revealed;

// A card that has just been completed may have scrolled out of sight.
function reveal() {
  const winning = document.querySelector(".card .winning"), card = winning && winning.closest(".card");
  if (card && card !== revealed) card.scrollIntoView({ block: "nearest" });
  revealed = card;
}

function take(news) {
  Object.assign(parts, news.parts);
  for (const id of Object.keys(news.parts || {})) {
    const element = document.getElementById(id);
    if (element) fill(element);
  }
  reveal();
  if (news.title) document.title = news.title;
  for (const sentence of news.say || []) log.appendChild(document.createElement("p")).textContent = sentence;
  while (log.children.length > 100) log.firstChild.remove();
  if (news.say) log.scrollTop = log.scrollHeight;
  for (const sentence of news.speak || []) speak(sentence);
  if (news.tune) play(news.tune);
  if ("seen" in news) confirmed(news.seen);
}

// The connection

let socket, watchdog, retry, sent = 0, tries = 0, unconfirmed = [], trouble = "Connecting...", ended = false;
let token = random();
const load = random();
try {
  token = localStorage.getItem(path) || localStorage.getItem(`${path}/`) || token;
  localStorage.setItem(path, token);
} catch {
  // Storage may be turned off.
}

function connect() {
  drop();
  if (ended) return;
  socket = new WebSocket(location.origin.replace("http", "ws") + path);
  socket.onopen = () => {
    for (const message of [{ token, load }, ...unconfirmed]) socket.send(JSON.stringify(message));
  };
  socket.onmessage = ({ data }) => {
    take(JSON.parse(data));
    if (!unconfirmed.length) expect(SILENCE);
  };
  socket.onclose = ({ code, reason }) => {
    if (code === TOO_LARGE) unconfirmed = [];
    lost(code === TOO_LARGE ? "That was too long." : reason, code === GO_AWAY);
  };
  expect(SILENCE);
}

function drop() {
  clearTimeout(watchdog);
  clearTimeout(retry);
  if (socket) {
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }
  socket = null;
}

function expect(milliseconds) {
  clearTimeout(watchdog);
  watchdog = setTimeout(() => lost(""), milliseconds);
}

function lost(why, forGood) {
  drop();
  if (ended) return;
  ended = forGood;
  if (why || !tries) trouble = forGood ? why : `${why || "Cut off from the game."} Trying again...`;
  showTheLine();
  retry = setTimeout(connect, Math.min(4000, 500 * tries++) + 500 * Math.random());
  if (tries % 4 === 3) {
    const gone = ({ status }) => status === 404 && lost("This link has ended. Ask the host for a new one.", true);
    fetch(path).then(gone, () => {});
  }
}

// A message is sent again on each new connection until it is confirmed. The game takes it only once.
function send(message) {
  if (ended || unconfirmed.length >= MOST_UNCONFIRMED) return;
  unconfirmed.push({ number: ++sent, ...message });
  if (socket && socket.readyState === WebSocket.OPEN) {
    socket.send(JSON.stringify(unconfirmed[unconfirmed.length - 1]));
    if (unconfirmed.length === 1) expect(ANSWER);
  }
  showTheLine();
}

function confirmed(seen) {
  unconfirmed = unconfirmed.filter(({ number }) => number > seen);
  if (unconfirmed.length) expect(ANSWER);
  tries = 0;
  trouble = "";
  showTheLine();
}

function showTheLine() {
  const urgent = ended ? null : unconfirmed.find(({ sending }) => sending);
  const words = [urgent && urgent.sending, trouble].filter(Boolean).join(" ");
  if (line.textContent !== words) line.textContent = words;
  line.hidden = !words || Boolean(document.querySelector("[data-final]"));
  document.body.classList.toggle("cut-off", Boolean(trouble) && !line.hidden);
}

function wake() {
  if (document.hidden) return;
  if (trouble) connect();
  else send({});
  stayAwake();
}

// Taps

let lastTap = { at: -DOUBLE_TAP };

// The button under the finger may have changed since the first tap, so the place counts too.
function isADoubleTap(event, button) {
  const { clientX: x, clientY: y, timeStamp: at } = event;
  const isNear = event.detail && Math.hypot(x - lastTap.x, y - lastTap.y) < FINGER;
  const isAgain = button === lastTap.button;
  if (at - lastTap.at < DOUBLE_TAP && (isNear || isAgain) && !(isAgain && button.hasAttribute("data-repeats"))) return true;
  lastTap = { at, x, y, button };
  return false;
}

function request(element, form) {
  const sending = element.getAttribute("data-sending") || "";
  send({ button: element.getAttribute("data-do"), text: form ? form.querySelector("input").value : "", sending });
}

addEventListener("click", (event) => {
  allowSound();
  const button = event.target.closest("button");
  if (!button || isADoubleTap(event, button)) return;
  if (button.hasAttribute("data-words")) document.body.classList.toggle("words");
  if (button.hasAttribute("data-do")) request(button, button.form);
});

addEventListener("submit", (event) => {
  event.preventDefault();
  const form = event.target;
  if (form.hasAttribute("data-do")) return request(form, form);
  send({ text: form.querySelector("input").value, typed: true });
  form.reset();
});

// Sound and the screen. Browsers allow these only after a tap.

let audio;

function allowSound() {
  const Context = window.AudioContext || window.webkitAudioContext;
  if (!audio && Context) {
    audio = new Context();
    speak("");
  }
  if (audio) audio.resume();
  stayAwake();
}

function speak(sentence) {
  if (window.speechSynthesis) speechSynthesis.speak(new SpeechSynthesisUtterance(sentence));
}

function play(tune) {
  if (!audio) return;
  if (navigator.vibrate) navigator.vibrate(tune.map(([, seconds]) => 1000 * seconds));
  const volume = audio.createGain(), tone = audio.createOscillator();
  let at = audio.currentTime;
  for (const [pitch, seconds] of tune) {
    tone.frequency.setValueAtTime(pitch, at);
    at += seconds;
  }
  volume.gain.value = 0.1;
  tone.type = "square";
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(at);
}

// Plain HTTP has no wake lock, but a video with a sound track keeps the screen on too. Safari does not count
// one that is muted or has the attribute loop. awake.mp4 is six seconds of black and of silence.
function stayAwake() {
  const playTheVideo = () => video.play().catch(() => {});
  if (navigator.wakeLock) navigator.wakeLock.request("screen").catch(playTheVideo);
  else playTheVideo();
}

video.addEventListener("timeupdate", () => {
  if (video.currentTime > 3) video.currentTime = 0;
});

addEventListener("offline", () => lost(""));
addEventListener("online", wake);
document.addEventListener("visibilitychange", wake);
connect();
stayAwake();
