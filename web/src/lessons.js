/** The exercises, in the order in which their ideas are learned. */
export const LESSONS = [
  {
    title: "Opening a chain",
    position: "3x3:011011111111111110000000",
    task: "Every line gives boxes away. Open a chain, and watch what a good player does with its last two boxes.",
  },
  {
    title: "The double-deal",
    position: "3x3:011011111111111110001100:1-0:A",
    task: "Two boxes are on offer, but whoever takes them must move again. Find the better way.",
  },
  {
    title: "Loops first",
    position: "3x3:111001111111101110110000",
    task: "A loop costs four boxes to decline, and a chain only two. Which do you open?",
  },
  {
    title: "How long is a loop?",
    position: "3x4:1101001011101101101011011100010",
    task: "The loop has more boxes than the shortest chain. Does that settle it?",
  },
  {
    title: "Junctions",
    position: "3x4:1110000000110110100111110111001",
    task: "These chains meet. When one is taken, the others join up. Choose what to open.",
  },
  {
    title: "A ring on a tail",
    position: "3x4:1111011001111110100011000110001",
    task: "You can open the ring or its tail. See what each leaves behind.",
  },
  {
    title: "Keep a chain for last",
    position: "3x5:11110001000111011100100011110011100011",
    task: "The shortest chain is tempting. But what would the game end with?",
  },
  {
    title: "Winning without control",
    position: "3x4:0000000000000000111111111111111",
    task: "There are four 3-chains. Open one, and see whether your opponent pays for control.",
  },
  {
    title: "The price of control",
    position: "3x4:1000100000000000111111111111111:1-0:A",
    task: "Control costs two boxes here. Is it worth them?",
  },
  {
    title: "A sacrifice",
    position: "3x3:000001111010010000001000",
    task: "There are safe lines, and all of them lose. Change the number of long chains.",
  },
];
