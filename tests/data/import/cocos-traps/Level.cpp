#include "cocos2d.h"
#define WALL_MASK 1 << 1
#define HERO_MASK 0x01
#ifdef EASY
#define TRAP_MASK 0
#else
#define TRAP_MASK 010
#endif
#if 0
void old() { ghost->getPhysicsBody()->setCategoryBitmask(64); }
#endif
static int s_next = 16;
enum { kTagA, kTagB = 5, kTagC };

void Level::onEnter() {
    Layer::onEnter();
    m_pHero = Sprite::create("hero.png");
    m_pHero->setPhysicsBody(PhysicsBody::createBox(size));
    PhysicsBody *body = m_pHero->getPhysicsBody();
    body->setCategoryBitmask(HERO_MASK);
    body->setCollisionBitmask(WALL_MASK + 1);
    body->setContactTestBitmask(body->getCollisionBitmask() | kTagC);

    auto wall = Node::create();
    body = PhysicsBody::create();
    auto shape = PhysicsShapeBox::create(size);
    shape->setCategoryBitmask(WALL_MASK);
    body->addShape(shape);
    body->setDynamic(false);
    wall->setPhysicsBody(body);

    auto makeCrate = [this](int hits) {
        auto node = Sprite::create();
        node->setPhysicsBody(PhysicsBody::createBox(size));
        node->getPhysicsBody()->setCollisionBitmask(hits);
        return node;
    };
    auto light = makeCrate(~0u >> 28);
    auto heavy = makeCrate(UserDefault::getInstance()->getIntegerForKey("hits"));
    const char *help = "hero->getPhysicsBody()->setCategoryBitmask(9);";
}
