# Model-written descriptions of the classes of HMDB51 (and so JHMDB), from the class names alone.
brush_hair:
  name: brushing hair
  intent:
    - A woman brushing her hair to smooth it.
    - A person grooming long hair.
  motion:
    - A person pulling a brush down through their hair.
    - A woman raising a hand to her head to brush her hair.
  objects:
    - Brushing hair with a hairbrush.
    - Combing long hair with a comb.
  scene:
    - A woman brushing her hair in a bedroom or a bathroom.
    - A webcam view of a girl brushing her hair.
cartwheel:
  name: doing a cartwheel
  intent:
    - A person doing a cartwheel as a gymnastics move.
    - A child practising cartwheels.
  motion:
    - A person turning sideways over their hands with legs spread.
    - A person upside down in the middle of a cartwheel.
  objects:
    - A cartwheel with hands on a mat.
    - A person in sportswear doing a cartwheel.
  scene:
    - A cartwheel in a gymnasium.
    - A person doing a cartwheel on grass.
catch:
  name: catching a ball
  intent:
    - A person trying to catch a ball that is thrown or shot at them.
    - A goalkeeper practising catches.
  motion:
    - A person reaching out with both hands to catch something.
    - A person diving or jumping to catch a ball.
  objects:
    - Catching a ball with the hands or with gloves.
    - A person catching a ball or a frisbee.
  scene:
    - A person catching a ball on a sports field.
    - A player making a catch in front of a goal.
chew:
  name: chewing
  intent:
    - A person chewing food before swallowing.
    - Someone chewing gum.
  motion:
    - A person's jaw moving up and down while chewing.
    - A person chewing with closed lips and full cheeks.
  objects:
    - Chewing a mouthful of food.
    - A mouth chewing gum.
  scene:
    - A close-up of a face chewing.
    - A person chewing at a table.
clap:
  name: clapping hands
  intent:
    - A person clapping to applaud.
    - People clapping in approval.
  motion:
    - A person bringing both palms together in front of the chest.
    - Someone clapping their hands again and again.
  objects:
    - Clapping with two bare hands.
    - A pair of hands clapping.
  scene:
    - A person clapping in an audience.
    - Someone clapping hands in a room.
climb:
  name: climbing
  intent:
    - A person climbing to reach the top.
    - A rock climber on a route.
  motion:
    - A person pulling themselves upward with hands and feet.
    - A climber reaching up for a hold.
  objects:
    - Climbing a rock, a wall or a rope.
    - A climber with a harness and holds.
  scene:
    - Climbing on a cliff face.
    - A person climbing an indoor wall.
climb_stairs:
  name: climbing stairs
  intent:
    - A person climbing stairs to reach an upper floor.
    - Someone going upstairs.
  motion:
    - A person walking up a staircase step by step.
    - A person lifting the knees to run up the stairs.
  objects:
    - Climbing a flight of stairs with a handrail.
    - A person on the steps of a staircase.
  scene:
    - A person climbing stairs inside a building.
    - Someone climbing outdoor steps.
dive:
  name: diving
  intent:
    - A person diving into water.
    - Someone diving from a height for the thrill.
  motion:
    - A person leaping head first through the air.
    - A diver falling with arms stretched out.
  objects:
    - Diving from a board, a bridge or a cliff.
    - A diver in a swimsuit.
  scene:
    - Diving into a swimming pool.
    - A person diving into the sea or a lake.
draw_sword:
  name: drawing a sword
  intent:
    - A swordsman drawing a sword to prepare for a fight.
    - An iaido sword drawing demonstration.
  motion:
    - A person pulling a sword out of its sheath.
    - A person with a hand on the hilt at the hip drawing the blade.
  objects:
    - Drawing a katana from a scabbard.
    - A sword and its sheath at the belt.
  scene:
    - A person drawing a sword in a dojo.
    - A warrior drawing a sword in a film.
dribble:
  name: dribbling a basketball
  intent:
    - A player dribbling to keep control of the ball.
    - A basketball dribbling drill.
  motion:
    - A person bouncing a basketball with one hand.
    - A player crouching and dribbling the ball between the legs.
  objects:
    - Dribbling a basketball on the floor.
    - A basketball bouncing at knee height.
  scene:
    - Dribbling on a basketball court.
    - A person dribbling in a gym or a driveway.
drink:
  name: drinking
  intent:
    - A person drinking to quench their thirst.
    - Someone having a drink.
  motion:
    - A person raising a glass to the lips and sipping.
    - A person tilting the head back to drink.
  objects:
    - Drinking from a glass, a cup or a bottle.
    - A drink held at the mouth.
  scene:
    - A person drinking in a bar or at a table.
    - A close-up of someone drinking.
eat:
  name: eating
  intent:
    - A person eating a meal.
    - Someone eating because they are hungry.
  motion:
    - A person putting food into their mouth.
    - A person taking a bite.
  objects:
    - Eating with a fork, a spoon or the fingers.
    - A person eating food from a plate.
  scene:
    - A person eating at a dining table.
    - A close-up of someone eating.
fall_floor:
  name: falling on the floor
  intent:
    - A person falling down by accident.
    - Someone collapsing after being hit.
  motion:
    - A person losing balance and falling to the floor.
    - A body toppling over and landing on the ground.
  objects:
    - A fallen person sprawled on the floor.
    - A person hitting the ground.
  scene:
    - A person falling on the floor of a room.
    - A film scene of someone falling down.
fencing:
  name: fencing
  intent:
    - Two fencers trying to score a touch.
    - A fencing bout.
  motion:
    - A fencer lunging at an opponent.
    - Two fencers advancing and parrying.
  objects:
    - Fencing in white suits and masks with foils.
    - Two fencers with thin swords.
  scene:
    - Fencing on a piste in a sports hall.
    - A fencing match at a competition.
flic_flac:
  name: doing a back handspring
  intent:
    - A gymnast doing a flic flac.
    - A person practising back handsprings.
  motion:
    - A person springing backward onto the hands and over to the feet.
    - A gymnast arching backward in a flic flac.
  objects:
    - A back handspring on a gymnastics mat.
    - A tumbler in sportswear doing a flic flac.
  scene:
    - A flic flac in a gymnasium.
    - A person doing a back handspring on grass.
golf:
  name: playing golf
  intent:
    - A golfer trying to hit the ball toward the hole.
    - A golf lesson.
  motion:
    - A golfer swinging a club at a ball on the ground.
    - A person bent over the ball making a golf swing.
  objects:
    - Golf with a club, a ball and a tee.
    - A golfer holding a golf club.
  scene:
    - Playing golf on a green golf course.
    - A golfer at a driving range.
handstand:
  name: doing a handstand
  intent:
    - A person doing a handstand to show balance.
    - Someone practising handstands.
  motion:
    - A person upside down on their hands with legs straight up.
    - A person kicking up into a handstand.
  objects:
    - A handstand with hands on the floor or a mat.
    - A person in sportswear in a handstand.
  scene:
    - A handstand in a gym.
    - A person doing a handstand at home or outdoors.
hit:
  name: hitting something
  intent:
    - A person hitting something to break it.
    - Someone striking another person with an object.
  motion:
    - A person swinging an object down hard.
    - A person raising a tool and hitting with it.
  objects:
    - Hitting with a hammer, a stick or a bat.
    - A person smashing an object.
  scene:
    - A person hitting something outdoors.
    - A film scene of someone hitting.
hug:
  name: hugging
  intent:
    - Two people hugging to show affection.
    - Friends greeting with a hug.
  motion:
    - Two people wrapping their arms around each other.
    - A person leaning in for an embrace.
  objects:
    - A hug with arms around the shoulders.
    - Two people pressed close in a hug.
  scene:
    - People hugging in a room or a street.
    - A film scene of two people hugging.
jump:
  name: jumping
  intent:
    - A person jumping to get over or off something.
    - Someone making a leap.
  motion:
    - A person springing off the ground with knees bent.
    - A person in mid-air with both feet off the ground.
  objects:
    - Jumping from a ledge or over an obstacle.
    - A person jumping down from a wall or steps.
  scene:
    - A person jumping outdoors.
    - A film scene of someone jumping.
kick:
  name: kicking
  intent:
    - A person kicking to strike an opponent.
    - A martial arts kick.
  motion:
    - A person swinging one leg up high in a kick.
    - A fighter standing on one leg and kicking.
  objects:
    - Kicking a person or a pad with the foot.
    - A leg stretched out in a kick.
  scene:
    - A kick in a dojo or a ring.
    - A film fight scene with a kick.
kick_ball:
  name: kicking a ball
  intent:
    - A player kicking a ball to pass or score.
    - A footballer taking a free kick.
  motion:
    - A person running up and swinging a leg at a ball.
    - A player striking a ball with the foot.
  objects:
    - Kicking a soccer ball.
    - A football on the ground at a player's feet.
  scene:
    - Kicking a ball on a grass pitch.
    - A person kicking a ball in a yard or a stadium.
kiss:
  name: kissing
  intent:
    - Two people kissing to show love.
    - A romantic kiss.
  motion:
    - Two people leaning in and pressing their lips together.
    - A couple tilting their heads to kiss.
  objects:
    - A kiss on the lips.
    - Two faces touching in a kiss.
  scene:
    - A close-up of a couple kissing.
    - A film scene of a kiss.
laugh:
  name: laughing
  intent:
    - A person laughing at something funny.
    - Someone bursting into laughter.
  motion:
    - A person laughing with mouth wide open.
    - A person shaking and throwing the head back with laughter.
  objects:
    - A laughing face with eyes squeezed shut.
    - An open laughing mouth.
  scene:
    - A close-up of a person laughing.
    - Someone laughing in a room.
pick:
  name: picking something up
  intent:
    - A person picking something up to take it.
    - Someone collecting an object from the ground.
  motion:
    - A person bending down and reaching for the floor to pick something up.
    - A person stooping to grab an object and lift it.
  objects:
    - Picking up an object, a bag or litter by hand.
    - A hand picking up something that lies on the ground.
  scene:
    - A person picking something up in a room or a street.
    - A film scene of someone bending to pick something up.
pour:
  name: pouring a drink
  intent:
    - A person pouring liquid to fill a glass.
    - Someone serving a drink.
  motion:
    - A person tilting a bottle so that liquid pours out.
    - A hand pouring from one container into another.
  objects:
    - Pouring from a bottle, a jug or a kettle into a glass.
    - A stream of liquid pouring into a cup.
  scene:
    - A person pouring at a kitchen counter or a table.
    - A bartender pouring at a bar.
pullup:
  name: doing pull-ups
  intent:
    - A person doing pull-ups to build strength.
    - A pull-up workout.
  motion:
    - A person hanging from a bar and pulling the chin above it.
    - A person with arms overhead doing a chin-up.
  objects:
    - Pull-ups on a horizontal bar.
    - A person gripping a pull-up bar in a doorway.
  scene:
    - A person doing pull-ups in a gym.
    - Pull-ups at home or in a park.
punch:
  name: punching
  intent:
    - A person punching to hit an opponent.
    - A boxer throwing punches.
  motion:
    - A person thrusting a clenched fist forward.
    - A fighter swinging a punch at the face.
  objects:
    - Punching with a fist or a boxing glove.
    - A punch landing on a person or a bag.
  scene:
    - A punch in a boxing ring.
    - A film fight scene with a punch.
push:
  name: pushing something
  intent:
    - A person pushing something to move it.
    - Someone shoving a heavy object along.
  motion:
    - A person leaning forward and pushing with both hands.
    - A person walking behind an object and pushing it.
  objects:
    - Pushing a cart, a car, a pram or a table.
    - A person with hands on a trolley or a box.
  scene:
    - A person pushing something along a street.
    - Someone pushing something across a room.
pushup:
  name: doing push-ups
  intent:
    - A person doing push-ups to build strength.
    - A push-up workout.
  motion:
    - A person in a plank lowering the chest and pushing up.
    - A person face down on hands and toes.
  objects:
    - Push-ups on the floor or a mat.
    - A person in workout clothes doing press-ups.
  scene:
    - A person doing push-ups in a gym.
    - Push-ups on the floor at home.
ride_bike:
  name: riding a bike
  intent:
    - A person riding a bike to get somewhere.
    - A cyclist out on a ride.
  motion:
    - A person sitting on a bicycle and pedalling.
    - A cyclist steering with the handlebars.
  objects:
    - Riding a bicycle with two wheels.
    - A rider with a bike and a helmet.
  scene:
    - Riding a bike along a street.
    - A person cycling on a path.
ride_horse:
  name: riding a horse
  intent:
    - A person riding a horse to travel.
    - A horseback ride.
  motion:
    - A rider sitting on a trotting or galloping horse.
    - A person on horseback holding the reins.
  objects:
    - Riding a horse with a saddle and a bridle.
    - A horse and its rider.
  scene:
    - Riding a horse across a field.
    - A person riding a horse in a paddock.
run:
  name: running
  intent:
    - A person running to get somewhere fast.
    - Someone running away or chasing.
  motion:
    - A person running with long strides and pumping arms.
    - A person sprinting, leaning forward.
  objects:
    - A running person with legs blurred by speed.
    - A runner on foot with empty hands.
  scene:
    - A person running along a street or across a field.
    - A film scene of someone running.
shake_hands:
  name: shaking hands
  intent:
    - Two people shaking hands in greeting.
    - A handshake to seal an agreement.
  motion:
    - Two people reaching out and clasping right hands.
    - Two people facing each other in a handshake.
  objects:
    - A handshake between two people.
    - Two hands gripping each other.
  scene:
    - People shaking hands at a meeting.
    - A film scene of a handshake.
shoot_ball:
  name: shooting a basketball
  intent:
    - A player shooting a ball to score a basket.
    - Basketball shooting practice.
  motion:
    - A person raising a ball overhead and shooting it at the hoop.
    - A player taking a jump shot.
  objects:
    - Shooting a basketball at a hoop with a backboard.
    - A player with a basketball and a basket.
  scene:
    - Shooting a ball on a basketball court in a gym.
    - A person shooting hoops outdoors.
shoot_bow:
  name: shooting a bow
  intent:
    - An archer shooting a bow to hit a target.
    - A person practising archery.
  motion:
    - A person drawing a bowstring back and releasing an arrow.
    - An archer aiming with a bow at arm's length.
  objects:
    - Shooting with a bow and arrow.
    - An archer with a bow and a quiver.
  scene:
    - A person shooting a bow at an archery range.
    - An archer in a field or a forest.
shoot_gun:
  name: shooting a gun
  intent:
    - A person shooting a gun to hit a target.
    - Someone firing a weapon.
  motion:
    - A person aiming a gun with arms extended and firing.
    - A shooter holding a rifle to the shoulder.
  objects:
    - Shooting a pistol, a rifle or a shotgun.
    - A firearm in a person's hands.
  scene:
    - A person shooting a gun at a firing range.
    - A film scene of someone firing a gun.
sit:
  name: sitting down
  intent:
    - A person sitting down to rest.
    - Someone taking a seat.
  motion:
    - A person bending the knees and lowering into a seat.
    - A person going from standing to sitting.
  objects:
    - Sitting down on a chair, a sofa or a bench.
    - A person pulling up a chair to sit.
  scene:
    - A person sitting down at a table in a room.
    - A film scene of someone sitting down.
situp:
  name: doing sit-ups
  intent:
    - A person doing sit-ups to strengthen the stomach.
    - An abdominal workout.
  motion:
    - A person lying on the back and raising the upper body to the knees.
    - A person doing crunches with hands behind the head.
  objects:
    - Sit-ups on an exercise mat.
    - A person on the floor with knees bent for sit-ups.
  scene:
    - A person doing sit-ups in a gym.
    - Sit-ups on the floor at home.
smile:
  name: smiling
  intent:
    - A person smiling because they are happy.
    - Someone giving a friendly smile.
  motion:
    - A person raising the corners of the mouth in a smile.
    - A face breaking into a grin.
  objects:
    - A smiling mouth showing teeth.
    - A smiling face.
  scene:
    - A close-up of a person smiling.
    - Someone smiling at the camera.
smoke:
  name: smoking
  intent:
    - A person smoking a cigarette.
    - Someone having a smoke.
  motion:
    - A person raising a cigarette to the lips and inhaling.
    - A person blowing out smoke.
  objects:
    - Smoking a cigarette, a cigar or a pipe.
    - A lit cigarette between the fingers.
  scene:
    - A close-up of a person smoking.
    - A film scene of someone smoking.
somersault:
  name: doing a somersault
  intent:
    - A person doing a somersault as a gymnastics move.
    - Someone practising forward rolls.
  motion:
    - A person tucking the head and rolling head over heels.
    - A body curled up in a somersault.
  objects:
    - A somersault on a mat.
    - A person in sportswear rolling over.
  scene:
    - A somersault in a gymnasium.
    - A person doing a somersault on the floor or on grass.
stand:
  name: standing up
  intent:
    - A person standing up to leave.
    - Someone getting to their feet.
  motion:
    - A person leaning forward and rising from a seat.
    - A person going from sitting to standing.
  objects:
    - Standing up from a chair, a bed or the floor.
    - A person pushing off a seat to get up.
  scene:
    - A person standing up in a room.
    - A film scene of someone standing up.
swing_baseball:
  name: swinging a baseball bat
  intent:
    - A batter swinging to hit a baseball.
    - Baseball batting practice.
  motion:
    - A batter turning the hips and swinging a bat.
    - A person holding a bat over the shoulder and swinging it.
  objects:
    - Swinging a baseball bat, in a helmet.
    - A batter with a bat, a catcher and home plate.
  scene:
    - A batter swinging on a baseball field.
    - A baseball swing in a batting cage.
sword:
  name: sword fighting
  intent:
    - Two people sword fighting to defeat each other.
    - A duel with swords.
  motion:
    - Two fighters swinging and clashing swords.
    - A swordsman parrying an opponent's blade.
  objects:
    - A fight with swords and shields.
    - Two crossed sword blades.
  scene:
    - A film scene of a sword fight.
    - People sword fighting outdoors.
sword_exercise:
  name: practising with a sword
  intent:
    - A martial artist training alone with a sword.
    - A sword form demonstration.
  motion:
    - One person swinging a sword through a set of moves.
    - A person slashing the air with a sword.
  objects:
    - A sword exercise with a katana or a Chinese sword.
    - A lone person holding a sword.
  scene:
    - A sword exercise in a dojo or a hall.
    - A person practising with a sword in a park.
talk:
  name: talking
  intent:
    - A person talking to tell someone something.
    - People having a conversation.
  motion:
    - A person moving the lips while speaking.
    - A person talking and gesturing.
  objects:
    - A talking face with the mouth slightly open.
    - The head and shoulders of a speaker.
  scene:
    - A close-up of a person talking.
    - A film scene of someone talking.
throw:
  name: throwing something
  intent:
    - A person throwing something to send it far.
    - Someone throwing at a target.
  motion:
    - A person drawing one arm back and hurling an object.
    - A person swinging an arm forward in a throw.
  objects:
    - Throwing a ball, a stone or another object by hand.
    - An object leaving a thrower's hand.
  scene:
    - A person throwing on a field.
    - A film scene of someone throwing something.
turn:
  name: turning around
  intent:
    - A person turning around to look behind.
    - Someone turning to face another person.
  motion:
    - A person rotating the head and shoulders.
    - A person turning from facing away to facing the camera.
  objects:
    - A person looking back over the shoulder.
    - The back and side of a turning head.
  scene:
    - A person turning around in a room.
    - A film scene of someone turning.
walk:
  name: walking
  intent:
    - A person walking to get somewhere.
    - Someone taking a walk.
  motion:
    - A person walking upright at a steady pace.
    - A person stepping forward with arms swinging at the sides.
  objects:
    - A walking person in everyday clothes.
    - A pedestrian on foot.
  scene:
    - A person walking along a street or a corridor.
    - A film scene of someone walking.
wave:
  name: waving a hand
  intent:
    - A person waving to say hello or goodbye.
    - Someone waving to get attention.
  motion:
    - A person raising one hand and waving it from side to side.
    - A person waving with an arm in the air.
  objects:
    - Waving with an open palm.
    - A raised hand waving.
  scene:
    - A person waving at a crowd or at the camera.
    - A film scene of someone waving.
