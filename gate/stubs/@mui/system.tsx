export { Box, Container, Grid, Stack, ThemeProvider } from "./_content";
