import { isGiven, unknown } from "gate/stub";

const isTapped = (props) => isGiven(props, "whileTap") || isGiven(props, "onTap") || isGiven(props, "onTapStart");

// Motion puts what can be tapped in the tab order, though not in its older versions.
const animated = (Tag) => (props) => <Tag {...(isTapped(props) && { tabIndex: unknown() })} {...props} />;

export const a = animated("a"), abbr = animated("abbr"), address = animated("address"), article = animated("article");
export const aside = animated("aside"), audio = animated("audio"), b = animated("b");
export const blockquote = animated("blockquote"), body = animated("body"), br = animated("br");
export const button = animated("button"), canvas = animated("canvas"), caption = animated("caption");
export const circle = animated("circle"), cite = animated("cite"), clipPath = animated("clipPath");
export const code = animated("code"), dd = animated("dd"), defs = animated("defs"), del = animated("del");
export const details = animated("details"), dialog = animated("dialog"), div = animated("div"), dl = animated("dl");
export const dt = animated("dt"), ellipse = animated("ellipse"), em = animated("em"), fieldset = animated("fieldset");
export const figcaption = animated("figcaption"), figure = animated("figure"), footer = animated("footer");
export const foreignObject = animated("foreignObject"), form = animated("form"), g = animated("g"), h1 = animated("h1");
export const h2 = animated("h2"), h3 = animated("h3"), h4 = animated("h4"), h5 = animated("h5"), h6 = animated("h6");
export const header = animated("header"), hr = animated("hr"), html = animated("html"), i = animated("i");
export const iframe = animated("iframe"), image = animated("image"), img = animated("img"), input = animated("input");
export const ins = animated("ins"), kbd = animated("kbd"), label = animated("label"), legend = animated("legend");
export const li = animated("li"), line = animated("line"), linearGradient = animated("linearGradient");
export const main = animated("main"), mark = animated("mark"), mask = animated("mask"), menu = animated("menu");
export const meter = animated("meter"), nav = animated("nav"), ol = animated("ol"), option = animated("option");
export const output = animated("output"), p = animated("p"), path = animated("path"), picture = animated("picture");
export const polygon = animated("polygon"), polyline = animated("polyline"), pre = animated("pre");
export const progress = animated("progress"), radialGradient = animated("radialGradient"), rect = animated("rect");
export const section = animated("section"), select = animated("select"), small = animated("small");
export const span = animated("span"), stop = animated("stop"), strong = animated("strong"), sub = animated("sub");
export const summary = animated("summary"), sup = animated("sup"), svg = animated("svg"), table = animated("table");
export const tbody = animated("tbody"), td = animated("td"), text = animated("text"), textarea = animated("textarea");
export const tfoot = animated("tfoot"), th = animated("th"), thead = animated("thead"), time = animated("time");
export const tr = animated("tr"), tspan = animated("tspan"), u = animated("u"), ul = animated("ul");
export const use = animated("use"), video = animated("video");
