clear: {basis: assumed}
marsh: {stops: true, basis: assumed}
mountain: {stops: true, doubles: true, basis: assumed, note: The doubling is L6.}
sea: {passable: false}
neutral: {passable: false, note: "Sweden, Turkey, Iran, and land that can't be reached."}
