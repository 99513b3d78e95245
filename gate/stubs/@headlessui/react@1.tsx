import { Fragment } from "react";
import { part } from "./_parts";
import { TabList, TabPanel, TabPanels } from "./react";

export * from "./react";

export const Transition = Object.assign(part("div"), { Child: part("div"), Root: part("div") });
export const Tab = Object.assign(part("button", { role: "tab", tabIndex: 0 }), {
  Group: part(Fragment),
  List: TabList,
  Panels: TabPanels,
  Panel: TabPanel,
});
