/** The example of a much-copied 2014 tutorial. */
export const THREE_BOXES = {
  engine: "cocos2d-x",
  bodies: [
    { name: "box1", category: 0x01, contact: 0x04, collision: 0x03 },
    { name: "box2", category: 0x02, contact: 0x08, collision: 0x01 },
    { name: "box3", category: 0x04, contact: 0x01, collision: 0x06 },
  ],
};

/** The coin's contact mask is missing, so in cocos2d-x the one wish fails. */
export const SILENT_COIN = `{
  // Picking up coins.
  "version": 1,
  "engine": "cocos2d-x",
  "categories": ["player", "coin"],
  "bodies": [
    { "name": "hero", "category": "0b01", "collision": "player", "contact": "coin" },
    { "name": "coin", "category": "1 << 1", "collision": "none" } // Never solid.
  ],
  "expect": [{ "a": "hero", "b": "coin", "collide": false, "notify": true }]
}
`;

export function utf16(text, { bigEndian = false, mark = true } = {}) {
  const bytes = Buffer.from(mark ? `\uFEFF${text}` : text, "utf16le");
  return bigEndian ? bytes.swap16() : bytes;
}

/** The three boxes as the tutorial sets them. */
export const NINE_LINES = THREE_BOXES.bodies
  .flatMap(({ name, category, contact, collision }) => [
    `${name}->getPhysicsBody()->setCategoryBitmask(0x0${category});`,
    `${name}->getPhysicsBody()->setContactTestBitmask(0x0${contact});`,
    `${name}->getPhysicsBody()->setCollisionBitmask(0x0${collision});`,
  ])
  .join("\n");
