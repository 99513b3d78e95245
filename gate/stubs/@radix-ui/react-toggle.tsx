import { Button } from "./_parts";

export { Button as Root, Button as Toggle };
