#include <box2d/box2d.h>
#include "Filters.hpp"
class Car {
public:
    explicit Car(b2World &world, int16 team) : m_group(-team) {
        b2BodyDef bd;
        bd.type = b2_dynamicBody;
        m_chassis = world.CreateBody(&bd);
        b2FixtureDef fd{};
        fd.filter.categoryBits = Category::Car;
        fd.filter.maskBits = Category::Track | Category::Flag;
        fd.filter.groupIndex = m_group;
        m_chassis->CreateFixture(&fd);

        m_wheel = world.CreateBody(&bd);
        fd.filter.categoryBits = Category::Wheel;
        b2Fixture *tyre = m_wheel->CreateFixture(&fd);
        b2Filter f = tyre->GetFilterData();
        f.maskBits -= Category::Flag;
        tyre->SetFilterData(f);
    }
private:
    int16 m_group;
    b2Body *m_chassis = nullptr, *m_wheel = nullptr;
};

int main() {
    b2World world({0.f, -10.f});
    auto car = std::make_unique<Car>(world, 2);
    b2BodyDef def;
    b2Body *flag = world.CreateBody(&def);
    b2FixtureDef sensor;
    sensor.isSensor = true;
    sensor.filter.categoryBits = Category::Flag;
    sensor.filter.maskBits = anyOf(Category::Car, Category::Wheel);
    flag->CreateFixture(&sensor);
}
