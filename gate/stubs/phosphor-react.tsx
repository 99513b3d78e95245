export * from "./@phosphor-icons/react";
