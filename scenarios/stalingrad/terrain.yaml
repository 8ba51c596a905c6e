clear: {colour: "#efe9d0", basis: assumed}
marsh: {stops: true, colour: "#b3ccb8", basis: assumed}
mountain: {stops: true, doubles: true, colour: "#bf9f70", basis: assumed, note: The doubling is L6.}
sea: {passable: false, colour: "#a5c8e4"}
neutral: {passable: false, colour: "#c4c4c4", note: "Sweden, Turkey, Iran, and land that can't be reached."}
