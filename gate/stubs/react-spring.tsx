export * from "./@react-spring/web";
