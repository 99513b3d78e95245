// `skeleton/Button` and its kin are grey shapes, and not the controls of the same name.
export {};
