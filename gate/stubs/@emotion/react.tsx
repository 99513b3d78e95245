export { Children as CacheProvider, Children as ThemeProvider } from "../_children";
export const Global = () => null;
