export { Children as StyleSheetManager, Children as ThemeProvider } from "./_children";
