export * from "./pro-components";
export { ProForm as default } from "./pro-components";
