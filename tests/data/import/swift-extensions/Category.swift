import SpriteKit

enum Collider: UInt32, CaseIterable {
    case paddle = 1, puck = 2
    case brick = 0b100
    case border = 0x8
}

extension UInt32 {
    static let bonus: UInt32 = 0x1 << 4
}

extension SKPhysicsBody {
    func configure(as kind: Collider, hitting others: [Collider] = [], hearing mask: UInt32 = 0) {
        categoryBitMask = kind.rawValue
        collisionBitMask = others.reduce(0) { $0 | $1.rawValue }
        contactTestBitMask = mask
    }
}
