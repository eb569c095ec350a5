# Model-written descriptions of the classes of Olympic Sports, from the class names alone.
basketball_layup:
  name: doing a basketball layup
  intent:
    - A player scoring with a layup.
    - A basketball layup drill.
  motion:
    - A player running to the basket and jumping off one foot.
    - A player reaching up to lay the ball off the backboard.
  objects:
    - A layup with a basketball, a hoop and a backboard.
    - A basketball held up in one hand near the rim.
  scene:
    - A basketball layup on an indoor court.
    - A layup on an outdoor basketball court.
bowling:
  name: bowling
  intent:
    - A person bowling to knock down ten pins.
    - A bowler going for a strike.
  motion:
    - A bowler swinging the ball back and rolling it down the lane.
    - A person sliding to the foul line and releasing a bowling ball.
  objects:
    - A bowling ball, a polished lane and bowling pins.
    - Ten-pin bowling with gutters on each side of the lane.
  scene:
    - A person bowling in a bowling alley.
    - A bowler seen from behind, facing the bowling lanes.
clean_and_jerk:
  name: doing a clean and jerk
  intent:
    - A weightlifter attempting a clean and jerk.
    - An Olympic weightlifting clean and jerk.
  motion:
    - A lifter pulling a barbell to the shoulders and jerking it overhead.
    - A weightlifter squatting under the bar in a clean and jerk.
  objects:
    - A clean and jerk with a barbell and large bumper plates.
    - A weightlifter in a singlet holding a loaded barbell.
  scene:
    - A clean and jerk on the platform at a weightlifting competition.
    - A clean and jerk in a weightlifting gym.
discus_throw:
  name: throwing a discus
  intent:
    - An athlete competing in the discus throw.
    - A discus thrower trying to throw the farthest.
  motion:
    - An athlete spinning with one arm stretched out to sling a discus.
    - A discus thrower twisting back before the throw.
  objects:
    - The discus throw with a flat round disc in one hand.
    - A discus thrower in a circle inside a netted cage.
  scene:
    - The discus throw in an athletics stadium.
    - Discus practice on a track and field ground.
diving_platform_10m:
  name: diving from a 10 metre platform
  intent:
    - A diver performing a platform dive for the judges.
    - A 10 metre platform diving competition.
  motion:
    - A diver leaping from a high platform and somersaulting down.
    - A diver in an armstand at the edge of the platform.
  objects:
    - Diving from a rigid concrete platform.
    - A diver in a swimsuit on top of a diving tower.
  scene:
    - Platform diving high above a pool.
    - A diving tower in an aquatics centre.
diving_springboard_3m:
  name: diving from a 3 metre springboard
  intent:
    - A diver performing a springboard dive for the judges.
    - A 3 metre springboard diving competition.
  motion:
    - A diver bouncing on a springboard and somersaulting.
    - A diver stepping along the board and springing up.
  objects:
    - Diving from a long flexible springboard.
    - A diver in a swimsuit at the tip of a springboard.
  scene:
    - Springboard diving low above a pool.
    - Springboards in an aquatics centre.
gymnastic_vault:
  name: doing a gymnastics vault
  intent:
    - A gymnast performing a vault for the judges.
    - A gymnastics vault competition.
  motion:
    - A gymnast sprinting, springing off the table and flipping.
    - A gymnast twisting in the air above the vault.
  objects:
    - A gymnastics vault with a runway, a springboard and a vaulting table.
    - A gymnast in a leotard landing on a mat.
  scene:
    - The vault at a gymnastics competition.
    - A gymnast vaulting in an indoor arena.
hammer_throw:
  name: doing the hammer throw
  intent:
    - An athlete competing in the hammer throw.
    - A hammer thrower trying to throw the farthest.
  motion:
    - An athlete spinning and swinging the hammer with both arms straight.
    - A hammer thrower whirling a ball on a wire.
  objects:
    - The hammer throw with a metal ball on a long wire.
    - A hammer thrower in a circle inside a netted cage.
  scene:
    - The hammer throw in an athletics stadium.
    - Hammer throw practice in a throwing cage on a field.
high_jump:
  name: doing the high jump
  intent:
    - An athlete trying to clear the bar in the high jump.
    - A high jump competition.
  motion:
    - A high jumper arching backward over the bar.
    - An athlete running in a curve and taking off for the high jump.
  objects:
    - The high jump with a low crossbar between two uprights and a thick mat.
    - A high jumper landing on a foam mat.
  scene:
    - The high jump in an athletics stadium.
    - A high jump at a track and field meet.
javelin_throw:
  name: throwing a javelin
  intent:
    - An athlete competing in the javelin throw.
    - A javelin thrower trying to throw the farthest.
  motion:
    - An athlete running up with a javelin held above the shoulder.
    - A thrower drawing the arm back and hurling a javelin.
  objects:
    - The javelin throw with a long thin spear.
    - An athlete carrying a javelin on a runway.
  scene:
    - The javelin throw in an athletics stadium.
    - A javelin throw on a track and field ground.
long_jump:
  name: doing the long jump
  intent:
    - An athlete trying to leap the farthest in the long jump.
    - A long jump competition.
  motion:
    - A long jumper sprinting down the runway and leaping forward.
    - An athlete flying feet first into the sand.
  objects:
    - The long jump with a runway, a take-off board and a sand pit.
    - A long jumper landing in sand.
  scene:
    - The long jump in an athletics stadium.
    - A long jump at a track and field meet.
pole_vault:
  name: pole vaulting
  intent:
    - An athlete trying to clear the bar in the pole vault.
    - A pole vault competition.
  motion:
    - A pole vaulter sprinting with a long pole and swinging upside down.
    - An athlete rising on a bending pole over a very high bar.
  objects:
    - The pole vault with a long flexible pole and tall uprights.
    - A pole vaulter above a large landing mat.
  scene:
    - The pole vault in an athletics stadium.
    - A pole vault at a track and field meet.
shot_put:
  name: doing the shot put
  intent:
    - An athlete competing in the shot put.
    - A shot putter trying to throw the farthest.
  motion:
    - An athlete holding the shot against the neck and thrusting it forward.
    - A shot putter crouching and gliding across the circle.
  objects:
    - The shot put with a heavy metal ball.
    - A shot putter in a concrete circle with a toe board.
  scene:
    - The shot put in an athletics stadium.
    - A shot put at an indoor or outdoor track meet.
snatch:
  name: doing a weightlifting snatch
  intent:
    - A weightlifter attempting a snatch.
    - An Olympic weightlifting snatch.
  motion:
    - A lifter pulling a barbell from the floor to overhead in one move.
    - A weightlifter in a deep squat with the bar overhead in a wide grip.
  objects:
    - A snatch with a barbell and large bumper plates.
    - A weightlifter in a singlet with arms spread wide on the bar.
  scene:
    - A snatch on the platform at a weightlifting competition.
    - A snatch in a weightlifting gym.
tennis_serve:
  name: serving in tennis
  intent:
    - A tennis player serving to start the point.
    - A tennis serve lesson.
  motion:
    - A player tossing the ball up and hitting it overhead.
    - A server arching back with the racket behind the head.
  objects:
    - A tennis serve with a racket and a yellow ball.
    - A tennis player at the baseline.
  scene:
    - A tennis serve on a tennis court.
    - A player serving in a tennis stadium.
triple_jump:
  name: doing the triple jump
  intent:
    - An athlete trying to leap the farthest in the triple jump.
    - A triple jump competition.
  motion:
    - A triple jumper hopping, stepping and jumping down the runway.
    - An athlete bounding in long strides toward the sand.
  objects:
    - The triple jump with a runway, a board and a sand pit.
    - A triple jumper landing in sand.
  scene:
    - The triple jump in an athletics stadium.
    - A triple jump at a track and field meet.
