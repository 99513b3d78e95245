export * from "./_buttons";
export * from "./_content";
export * from "./_fields";
export * from "./_overlays";
