// Where a build may write, and where what it would write elsewhere goes instead.
const fs = require("fs");
const path = require("path");
const { threadId } = require("worker_threads");

const scratch = process.env.GATE_SCRATCH;
const own = path.dirname(scratch);
const caches = process.env.GATE_CACHES.split(path.delimiter);
const { realpathSync, readlinkSync, writeFileSync } = fs;
let records = 0;

// The file that a write would reach, though it or its folder may not exist yet.
function real(file, depth = 0) {
  try {
    return realpathSync.native(file);
  } catch {
    if (path.dirname(file) === file) return file;
  }
  const direct = entry(file);
  try {
    return depth < 40 ? real(path.resolve(path.dirname(direct), readlinkSync(direct)), depth + 1) : direct;
  } catch {
    return direct;
  }
}

// As `real`, but a link stands for itself.
function entry(file) {
  return path.join(real(path.dirname(file)), path.basename(file));
}

function isIn(folders, file) {
  return folders.some((folder) => file === folder || file.startsWith(folder + path.sep));
}

function mayWrite(realFile) {
  return isIn([own, ...caches], realFile);
}

// A place of the build's own is left as it is, since plugins often have its name written into them.
function moved(place, base = process.cwd()) {
  if (typeof place !== "string" || !place) return place;
  const file = real(path.resolve(base, place));
  return isIn([own], file) ? place : path.join(scratch, "moved", file.replace(/^(\w):/, "$1"));
}

function move(options, key, base) {
  const place = moved(options?.[key], base);
  if (place !== options?.[key]) options[key] = place;
}

// Leaves a fact for gate to read when the build has ended.
function record(kind, value) {
  const order = String(process.hrtime.bigint()).padStart(24, "0");
  writeFileSync(path.join(scratch, `${kind}-${order}-${process.pid}-${threadId}-${records++}.json`), JSON.stringify(value));
}

function refusal(file) {
  record("refused", file);
  const error = new Error(`EROFS: gate lets a build write only in its export, not to '${file}'`);
  return Object.assign(error, { code: "EROFS", path: file });
}

// For a write that native code is about to make.
function demand(file) {
  if (!mayWrite(real(file))) throw refusal(file);
}

module.exports = { demand, entry, mayWrite, move, moved, real, record, refusal };
