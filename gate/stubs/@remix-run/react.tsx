export * from "../react-router";
export { Unknown as LiveReload, Unknown as RemixBrowser, Unknown as RemixServer } from "gate/stub";
