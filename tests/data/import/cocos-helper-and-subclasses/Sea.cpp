#include "Swimmer.h"
bool Sea::init() {
    if (!Scene::initWithPhysics()) return false;
    getPhysicsWorld()->setDebugDrawMask(PhysicsWorld::DEBUGDRAW_ALL);
    auto reef = Node::create();
    reef->addComponent(PhysicsBody::createEdgeBox(visibleSize));
    reef->getPhysicsBody()->setCategoryBitmask((int)game::Kind::Reef);
    addChild(reef);
    addChild(Diver::create());
    addChild(Squid::create());
    for (int i = 0; i < 10; i++) {
        auto pearl = Sprite::create("pearl.png");
        auto body = PhysicsBody::createCircle(5);
        body->setDynamic(false);
        body->setCategoryBitmask(0x04);
        body->setCollisionBitmask(false);
        body->setContactTestBitmask(true);
        body->setGroup(-3);
        pearl->setPhysicsBody(body);
        addChild(pearl);
    }
    return true;
}
