// Its forms link their labels in other ways, so all of it is left unknown.
export {};
