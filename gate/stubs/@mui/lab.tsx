export { Button as LoadingButton } from "./_buttons";
