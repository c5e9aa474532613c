// The method of docs/evidence.md, on Chipmunk, in C. recorder.js writes the main function.
#pragma once

#include <chipmunk/chipmunk.h>
#include <stdio.h>

#define SIDE 32.0

// A field of a table. One that is not given keeps Chipmunk's default.
typedef struct {
  cpBool given;
  unsigned value;
} Field;

// A function that `emit` wrote, or else a body of a table.
typedef struct {
  cpBody* (*emitted)(cpSpace*, cpFloat, cpFloat);
  cpBodyType type;
  Field category, collision, group, sensor;
} Body;

// Likewise a query. One without `sensors` is the call that finds only the first shape.
typedef void (*CastAll)(cpSpace*, cpFloat, cpFloat, cpFloat, cpFloat, cpSpaceSegmentQueryFunc,
                        void*);
typedef cpShape* (*CastFirst)(cpSpace*, cpFloat, cpFloat, cpFloat, cpFloat);
typedef struct {
  CastAll emittedAll;
  CastFirst emittedFirst;
  Field category, collision, group, sensors;
} Query;

#define IF_TYPE(Type, function) _Generic(function, Type : function, default : NULL)
#define EMITTED_BODY(create) ((Body){create})
#define EMITTED_QUERY(cast) ((Query){IF_TYPE(CastAll, cast), IF_TYPE(CastFirst, cast)})

static cpShapeFilter filterOf(cpShapeFilter filter, Field category, Field collision, Field group) {
  if (category.given) filter.categories = category.value;
  if (collision.given) filter.mask = collision.value;
  if (group.given) filter.group = group.value;
  return filter;
}

static cpBody* create(cpSpace* space, Body body, cpFloat x) {
  if (body.emitted) return body.emitted(space, x, 0);
  cpBody* made = cpBodyNew(1, INFINITY);
  cpBodySetType(made, body.type);
  cpBodySetPosition(made, cpv(x, 0));
  cpShape* shape = cpBoxShapeNew(made, SIDE, SIDE, 0);
  cpShapeSetFilter(shape,
                   filterOf(cpShapeGetFilter(shape), body.category, body.collision, body.group));
  if (body.sensor.given) cpShapeSetSensor(shape, body.sensor.value);
  cpSpaceAddBody(space, made);
  cpSpaceAddShape(space, shape);
  return made;
}

static const char* json(cpBool value) { return value ? "true" : "false"; }

static cpBool onBegin(cpArbiter* arbiter, cpSpace* space, cpDataPointer heard) {
  return *(cpBool*)heard = cpTrue;
}

static void onHit(cpShape* shape, cpVect point, cpVect normal, cpFloat fraction, void* hits) {
  *(cpBool*)hits = cpTrue;
}

static cpFloat launch(cpBody* body, cpFloat speed) {
  if (cpBodyGetType(body) != CP_BODY_TYPE_STATIC) cpBodySetVelocity(body, cpv(speed, 0));
  return cpBodyGetVelocity(body).x;
}

static const char* wasAffected(cpBody* body, cpFloat before) {
  return json(cpfabs(cpBodyGetVelocity(body).x - before) > 0.05 * SIDE);
}

void observePair(Body first, Body second) {
  cpSpace* space = cpSpaceNew();
  cpBool heard = cpFalse;
  cpCollisionHandler* handler = cpSpaceAddDefaultCollisionHandler(space);
  handler->beginFunc = onBegin;
  handler->userData = &heard;
  cpBody* a = create(space, first, -0.45 * SIDE);
  cpBody* b = create(space, second, 0.45 * SIDE);
  const cpFloat aBefore = launch(a, SIDE);
  const cpFloat bBefore = launch(b, -SIDE);
  for (int count = 0; count < 10; ++count) cpSpaceStep(space, 1.0 / 60);
  printf("{\"aAffected\":%s,\"bAffected\":%s,\"notifies\":%s}\n", wasAffected(a, aBefore),
         wasAffected(b, bBefore), json(heard));
  cpSpaceFree(space);
}

void observeQuery(Query query, Body body) {
  cpSpace* space = cpSpaceNew();
  create(space, body, 0);
  cpSpaceStep(space, 1.0 / 60);
  const cpVect from = cpv(-2 * SIDE, 0);
  const cpVect to = cpv(2 * SIDE, 0);
  const cpShapeFilter filter =
      filterOf(CP_SHAPE_FILTER_ALL, query.category, query.collision, query.group);
  cpBool hits = cpFalse;
  if (query.emittedAll) {
    query.emittedAll(space, from.x, from.y, to.x, to.y, onHit, &hits);
  } else if (query.emittedFirst) {
    hits = query.emittedFirst(space, from.x, from.y, to.x, to.y) != NULL;
  } else if (query.sensors.given && !query.sensors.value) {
    hits = cpSpaceSegmentQueryFirst(space, from, to, 0, filter, NULL) != NULL;
  } else {
    cpSpaceSegmentQuery(space, from, to, 0, filter, onHit, &hits);
  }
  printf("{\"hits\":%s}\n", json(hits));
  cpSpaceFree(space);
}
