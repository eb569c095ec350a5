# Model-written descriptions of the classes of HMDB51 (and so JHMDB), from the class names alone.
brush_hair:
  name: brushing hair
  intent:
    - A woman brushing her hair to smooth it.
    - A person grooming long hair.
    - A video of a woman brushing out her long hair.
  motion:
    - A person pulling a brush down through their hair.
    - A woman raising a hand to her head to brush her hair.
    - A woman with her head tilted, brushing her hair.
  objects:
    - Brushing hair with a hairbrush.
    - Combing long hair with a comb.
    - A hairbrush in a hand, against long hair.
  scene:
    - A woman brushing her hair in a bedroom or a bathroom.
    - A webcam view of a girl brushing her hair.
    - A person brushing their hair in front of a mirror.
cartwheel:
  name: doing a cartwheel
  intent:
    - A person doing a cartwheel as a gymnastics move.
    - A child practising cartwheels.
    - A tutorial on how to do a cartwheel.
  motion:
    - A person turning sideways over their hands with legs spread.
    - A person upside down in the middle of a cartwheel.
    - A person sideways on their hands, legs in a wide V, doing a cartwheel.
  objects:
    - A cartwheel with hands on a mat.
    - A person in sportswear doing a cartwheel.
    - A cartwheel on a gym floor, with no equipment.
  scene:
    - A cartwheel in a gymnasium.
    - A person doing a cartwheel on grass.
    - A wide view of a child cartwheeling across a hall or a lawn.
catch:
  name: catching a ball
  intent:
    - A person trying to catch a ball that is thrown or shot at them.
    - A goalkeeper practising catches.
    - A video of someone practising catches.
  motion:
    - A person reaching out with both hands to catch something.
    - A person diving or jumping to catch a ball.
    - A person with both hands out to catch a ball.
  objects:
    - Catching a ball with the hands or with gloves.
    - A person catching a ball or a frisbee.
    - A ball flying into a catcher's hands or gloves.
  scene:
    - A person catching a ball on a sports field.
    - A player making a catch in front of a goal.
    - A wide view of a person catching a ball on a playing field.
chew:
  name: chewing
  intent:
    - A person chewing food before swallowing.
    - Someone chewing gum.
    - A film scene of someone chewing food.
  motion:
    - A person's jaw moving up and down while chewing.
    - A person chewing with closed lips and full cheeks.
    - A face with closed lips and full cheeks, chewing.
  objects:
    - Chewing a mouthful of food.
    - A mouth chewing gum.
    - A person chewing gum or a mouthful of food.
  scene:
    - A close-up of a face chewing.
    - A person chewing at a table.
    - A close-up of a person chewing at a table.
clap:
  name: clapping hands
  intent:
    - A person clapping to applaud.
    - People clapping in approval.
    - A video of someone applauding.
  motion:
    - A person bringing both palms together in front of the chest.
    - Someone clapping their hands again and again.
    - A person clapping, with palms together in front of the chest.
  objects:
    - Clapping with two bare hands.
    - A pair of hands clapping.
    - Two bare hands clapping.
  scene:
    - A person clapping in an audience.
    - Someone clapping hands in a room.
    - A person clapping in a room or in an audience.
climb:
  name: climbing
  intent:
    - A person climbing to reach the top.
    - A rock climber on a route.
    - A video of a climber going up a wall.
  motion:
    - A person pulling themselves upward with hands and feet.
    - A climber reaching up for a hold.
    - A climber spread against a wall, reaching upward.
  objects:
    - Climbing a rock, a wall or a rope.
    - A climber with a harness and holds.
    - Climbing with hands and feet on holds or rock.
  scene:
    - Climbing on a cliff face.
    - A person climbing an indoor wall.
    - A wide view of a person climbing a cliff or a fence.
climb_stairs:
  name: climbing stairs
  intent:
    - A person climbing stairs to reach an upper floor.
    - Someone going upstairs.
    - A film scene of someone going upstairs.
  motion:
    - A person walking up a staircase step by step.
    - A person lifting the knees to run up the stairs.
    - A person climbing stairs, with one foot on a higher step.
  objects:
    - Climbing a flight of stairs with a handrail.
    - A person on the steps of a staircase.
    - A staircase with steps and a handrail, and a person going up.
  scene:
    - A person climbing stairs inside a building.
    - Someone climbing outdoor steps.
    - A wide view of a person climbing a flight of stairs.
dive:
  name: diving
  intent:
    - A person diving into water.
    - Someone diving from a height for the thrill.
    - A video of someone diving into water.
  motion:
    - A person leaping head first through the air.
    - A diver falling with arms stretched out.
    - A diver in mid-air, head first with arms outstretched.
  objects:
    - Diving from a board, a bridge or a cliff.
    - A diver in a swimsuit.
    - A person diving from a board, a rock or a bridge.
  scene:
    - Diving into a swimming pool.
    - A person diving into the sea or a lake.
    - A wide view of a dive into a pool or the sea.
draw_sword:
  name: drawing a sword
  intent:
    - A swordsman drawing a sword to prepare for a fight.
    - An iaido sword drawing demonstration.
    - A demonstration of drawing a katana.
  motion:
    - A person pulling a sword out of its sheath.
    - A person with a hand on the hilt at the hip drawing the blade.
    - A person with a hand on the hilt, drawing a sword from the hip.
  objects:
    - Drawing a katana from a scabbard.
    - A sword and its sheath at the belt.
    - A blade coming half out of its scabbard.
  scene:
    - A person drawing a sword in a dojo.
    - A warrior drawing a sword in a film.
    - A swordsman drawing a sword in a dojo.
dribble:
  name: dribbling a basketball
  intent:
    - A player dribbling to keep control of the ball.
    - A basketball dribbling drill.
    - A tutorial on basketball dribbling.
  motion:
    - A person bouncing a basketball with one hand.
    - A player crouching and dribbling the ball between the legs.
    - A player bent low, dribbling a ball by the knee.
  objects:
    - Dribbling a basketball on the floor.
    - A basketball bouncing at knee height.
    - A basketball bouncing between a hand and the floor.
  scene:
    - Dribbling on a basketball court.
    - A person dribbling in a gym or a driveway.
    - A wide view of a player dribbling on a court.
drink:
  name: drinking
  intent:
    - A person drinking to quench their thirst.
    - Someone having a drink.
    - A film scene of someone taking a drink.
  motion:
    - A person raising a glass to the lips and sipping.
    - A person tilting the head back to drink.
    - A person drinking with the head tipped back.
  objects:
    - Drinking from a glass, a cup or a bottle.
    - A drink held at the mouth.
    - A glass, a cup or a bottle raised to the lips to drink.
  scene:
    - A person drinking in a bar or at a table.
    - A close-up of someone drinking.
    - A person drinking at a bar or a table.
eat:
  name: eating
  intent:
    - A person eating a meal.
    - Someone eating because they are hungry.
    - A film scene of someone eating a meal.
  motion:
    - A person putting food into their mouth.
    - A person taking a bite.
    - A person eating, lifting food to an open mouth.
  objects:
    - Eating with a fork, a spoon or the fingers.
    - A person eating food from a plate.
    - Eating from a plate with a fork or a spoon.
  scene:
    - A person eating at a dining table.
    - A close-up of someone eating.
    - A person eating at a dinner table.
fall_floor:
  name: falling on the floor
  intent:
    - A person falling down by accident.
    - Someone collapsing after being hit.
    - A film scene of someone collapsing.
  motion:
    - A person losing balance and falling to the floor.
    - A body toppling over and landing on the ground.
    - A person falling, off balance and close to the ground.
  objects:
    - A fallen person sprawled on the floor.
    - A person hitting the ground.
    - A fallen body hitting the floor.
  scene:
    - A person falling on the floor of a room.
    - A film scene of someone falling down.
    - A wide view of a person falling down in a room or a street.
fencing:
  name: fencing
  intent:
    - Two fencers trying to score a touch.
    - A fencing bout.
    - A television broadcast of a fencing bout.
  motion:
    - A fencer lunging at an opponent.
    - Two fencers advancing and parrying.
    - Two fencers facing each other, one lunging with a thin blade.
  objects:
    - Fencing in white suits and masks with foils.
    - Two fencers with thin swords.
    - Fencers in white suits and mesh masks holding foils.
  scene:
    - Fencing on a piste in a sports hall.
    - A fencing match at a competition.
    - A wide view of a lit fencing piste in a dark hall.
flic_flac:
  name: doing a back handspring
  intent:
    - A gymnast doing a flic flac.
    - A person practising back handsprings.
    - A tutorial on the back handspring.
  motion:
    - A person springing backward onto the hands and over to the feet.
    - A gymnast arching backward in a flic flac.
    - A gymnast arched backwards onto the hands in a flic-flac.
  objects:
    - A back handspring on a gymnastics mat.
    - A tumbler in sportswear doing a flic flac.
    - A back handspring on a tumbling mat.
  scene:
    - A flic flac in a gymnasium.
    - A person doing a back handspring on grass.
    - A wide view of back handsprings across a gym floor.
golf:
  name: playing golf
  intent:
    - A golfer trying to hit the ball toward the hole.
    - A golf lesson.
    - A slow-motion video of a golfer's swing.
  motion:
    - A golfer swinging a club at a ball on the ground.
    - A person bent over the ball making a golf swing.
    - A golfer at the top of the backswing.
  objects:
    - Golf with a club, a ball and a tee.
    - A golfer holding a golf club.
    - A golf club and a ball on a tee.
  scene:
    - Playing golf on a green golf course.
    - A golfer at a driving range.
    - A golfer on a green fairway or at a driving range.
handstand:
  name: doing a handstand
  intent:
    - A person doing a handstand to show balance.
    - Someone practising handstands.
    - A tutorial on holding a handstand.
  motion:
    - A person upside down on their hands with legs straight up.
    - A person kicking up into a handstand.
    - A person straight upside down in a handstand.
  objects:
    - A handstand with hands on the floor or a mat.
    - A person in sportswear in a handstand.
    - A handstand with both palms flat on the floor.
  scene:
    - A handstand in a gym.
    - A person doing a handstand at home or outdoors.
    - A wide view of a handstand in a gym or a room.
hit:
  name: hitting something
  intent:
    - A person hitting something to break it.
    - Someone striking another person with an object.
    - A video of someone smashing an object.
  motion:
    - A person swinging an object down hard.
    - A person raising a tool and hitting with it.
    - A person with a tool raised, about to hit something.
  objects:
    - Hitting with a hammer, a stick or a bat.
    - A person smashing an object.
    - Hitting something with a hammer, a stick or a bat.
  scene:
    - A person hitting something outdoors.
    - A film scene of someone hitting.
    - A wide view of a person hitting an object in a yard.
hug:
  name: hugging
  intent:
    - Two people hugging to show affection.
    - Friends greeting with a hug.
    - A film scene of two people embracing.
  motion:
    - Two people wrapping their arms around each other.
    - A person leaning in for an embrace.
    - Two people hugging with their arms around each other.
  objects:
    - A hug with arms around the shoulders.
    - Two people pressed close in a hug.
    - A hug, with a head on the other's shoulder.
  scene:
    - People hugging in a room or a street.
    - A film scene of two people hugging.
    - A wide view of a hug in a room or a street.
jump:
  name: jumping
  intent:
    - A person jumping to get over or off something.
    - Someone making a leap.
    - A video of someone making a leap.
  motion:
    - A person springing off the ground with knees bent.
    - A person in mid-air with both feet off the ground.
    - A person jumping, with both feet off the ground.
  objects:
    - Jumping from a ledge or over an obstacle.
    - A person jumping down from a wall or steps.
    - A jump over a gap, off a wall or down steps.
  scene:
    - A person jumping outdoors.
    - A film scene of someone jumping.
    - A wide view of a person jumping outdoors.
kick:
  name: kicking
  intent:
    - A person kicking to strike an opponent.
    - A martial arts kick.
    - A film scene of a kick in a fight.
  motion:
    - A person swinging one leg up high in a kick.
    - A fighter standing on one leg and kicking.
    - A person kicking with one leg stretched out high.
  objects:
    - Kicking a person or a pad with the foot.
    - A leg stretched out in a kick.
    - A foot kicking an opponent or a pad.
  scene:
    - A kick in a dojo or a ring.
    - A film fight scene with a kick.
    - A wide view of a martial arts kick.
kick_ball:
  name: kicking a ball
  intent:
    - A player kicking a ball to pass or score.
    - A footballer taking a free kick.
    - A video of a footballer's shot.
  motion:
    - A person running up and swinging a leg at a ball.
    - A player striking a ball with the foot.
    - A person with one leg swung back to kick a ball.
  objects:
    - Kicking a soccer ball.
    - A football on the ground at a player's feet.
    - A foot kicking a soccer ball on the grass.
  scene:
    - Kicking a ball on a grass pitch.
    - A person kicking a ball in a yard or a stadium.
    - A wide view of a player kicking a ball on a pitch.
kiss:
  name: kissing
  intent:
    - Two people kissing to show love.
    - A romantic kiss.
    - A film scene of a couple kissing.
  motion:
    - Two people leaning in and pressing their lips together.
    - A couple tilting their heads to kiss.
    - Two faces pressed together in a kiss.
  objects:
    - A kiss on the lips.
    - Two faces touching in a kiss.
    - Lips touching in a kiss, with eyes closed.
  scene:
    - A close-up of a couple kissing.
    - A film scene of a kiss.
    - A close-up of two people kissing.
laugh:
  name: laughing
  intent:
    - A person laughing at something funny.
    - Someone bursting into laughter.
    - A video of someone bursting out laughing.
  motion:
    - A person laughing with mouth wide open.
    - A person shaking and throwing the head back with laughter.
    - A person laughing with the mouth wide open.
  objects:
    - A laughing face with eyes squeezed shut.
    - An open laughing mouth.
    - A laughing face with teeth showing and eyes creased.
  scene:
    - A close-up of a person laughing.
    - Someone laughing in a room.
    - A close-up of a person laughing in a room.
pick:
  name: picking something up
  intent:
    - A person picking something up to take it.
    - Someone collecting an object from the ground.
    - A film scene of someone picking something up.
  motion:
    - A person bending down and reaching for the floor to pick something up.
    - A person stooping to grab an object and lift it.
    - A person bent over, reaching down to pick something up.
  objects:
    - Picking up an object, a bag or litter by hand.
    - A hand picking up something that lies on the ground.
    - A hand picking up an object from the ground.
  scene:
    - A person picking something up in a room or a street.
    - A film scene of someone bending to pick something up.
    - A wide view of a person stooping to pick something off the floor.
pour:
  name: pouring a drink
  intent:
    - A person pouring liquid to fill a glass.
    - Someone serving a drink.
    - A video on how to pour a drink.
  motion:
    - A person tilting a bottle so that liquid pours out.
    - A hand pouring from one container into another.
    - A person pouring, with a bottle tilted over a glass.
  objects:
    - Pouring from a bottle, a jug or a kettle into a glass.
    - A stream of liquid pouring into a cup.
    - A stream of liquid pouring into a glass.
  scene:
    - A person pouring at a kitchen counter or a table.
    - A bartender pouring at a bar.
    - A person pouring at a bar or a kitchen counter.
pullup:
  name: doing pull-ups
  intent:
    - A person doing pull-ups to build strength.
    - A pull-up workout.
    - A fitness demonstration of pull-ups and chin-ups.
  motion:
    - A person hanging from a bar and pulling the chin above it.
    - A person with arms overhead doing a chin-up.
    - A person hanging from an overhead bar with the chin at the bar.
  objects:
    - Pull-ups on a horizontal bar.
    - A person gripping a pull-up bar in a doorway.
    - A pull-up bar gripped with both hands.
  scene:
    - A person doing pull-ups in a gym.
    - Pull-ups at home or in a park.
    - A person doing pull-ups in a doorway, a gym or a park.
punch:
  name: punching
  intent:
    - A person punching to hit an opponent.
    - A boxer throwing punches.
    - A film scene of a fist fight.
  motion:
    - A person thrusting a clenched fist forward.
    - A fighter swinging a punch at the face.
    - A person punching with one arm thrust out.
  objects:
    - Punching with a fist or a boxing glove.
    - A punch landing on a person or a bag.
    - A fist or a boxing glove landing a punch.
  scene:
    - A punch in a boxing ring.
    - A film fight scene with a punch.
    - A wide view of one fighter punching another.
push:
  name: pushing something
  intent:
    - A person pushing something to move it.
    - Someone shoving a heavy object along.
    - A video of someone pushing a heavy thing along.
  motion:
    - A person leaning forward and pushing with both hands.
    - A person walking behind an object and pushing it.
    - A person leaning forward and pushing with both arms.
  objects:
    - Pushing a cart, a car, a pram or a table.
    - A person with hands on a trolley or a box.
    - Pushing a cart, a car, a table or a pram.
  scene:
    - A person pushing something along a street.
    - Someone pushing something across a room.
    - A wide view of a person pushing something across a floor or a street.
pushup:
  name: doing push-ups
  intent:
    - A person doing push-ups to build strength.
    - A push-up workout.
    - A fitness demonstration of the push-up.
  motion:
    - A person in a plank lowering the chest and pushing up.
    - A person face down on hands and toes.
    - A person face down in a plank, with elbows bent and chest near the floor.
  objects:
    - Push-ups on the floor or a mat.
    - A person in workout clothes doing press-ups.
    - Push-ups on hands and toes on an exercise mat.
  scene:
    - A person doing push-ups in a gym.
    - Push-ups on the floor at home.
    - A side view of a person doing push-ups on the floor.
ride_bike:
  name: riding a bike
  intent:
    - A person riding a bike to get somewhere.
    - A cyclist out on a ride.
    - A video of a cyclist out for a bike ride.
  motion:
    - A person sitting on a bicycle and pedalling.
    - A cyclist steering with the handlebars.
    - A cyclist leaning over the handlebars with feet on the pedals.
  objects:
    - Riding a bicycle with two wheels.
    - A rider with a bike and a helmet.
    - A two-wheeled mountain bike or road bike with a rider.
  scene:
    - Riding a bike along a street.
    - A person cycling on a path.
    - A wide view of someone cycling on a path through a park.
ride_horse:
  name: riding a horse
  intent:
    - A person riding a horse to travel.
    - A horseback ride.
    - A video of someone out horseback riding.
  motion:
    - A rider sitting on a trotting or galloping horse.
    - A person on horseback holding the reins.
    - A rider sitting upright on a trotting horse.
  objects:
    - Riding a horse with a saddle and a bridle.
    - A horse and its rider.
    - A single horse with a saddle, reins and a rider.
  scene:
    - Riding a horse across a field.
    - A person riding a horse in a paddock.
    - A person riding a horse in a paddock or along a trail.
run:
  name: running
  intent:
    - A person running to get somewhere fast.
    - Someone running away or chasing.
    - A film scene of someone running.
  motion:
    - A person running with long strides and pumping arms.
    - A person sprinting, leaning forward.
    - A person running in mid-stride with arms pumping.
  objects:
    - A running person with legs blurred by speed.
    - A runner on foot with empty hands.
    - A runner's legs, with one foot off the ground.
  scene:
    - A person running along a street or across a field.
    - A film scene of someone running.
    - A wide view of a person running down a street or across a field.
shake_hands:
  name: shaking hands
  intent:
    - Two people shaking hands in greeting.
    - A handshake to seal an agreement.
    - A film scene of a handshake.
  motion:
    - Two people reaching out and clasping right hands.
    - Two people facing each other in a handshake.
    - Two people facing each other and shaking hands.
  objects:
    - A handshake between two people.
    - Two hands gripping each other.
    - Two right hands clasped in a handshake.
  scene:
    - People shaking hands at a meeting.
    - A film scene of a handshake.
    - A wide view of a handshake at a meeting.
shoot_ball:
  name: shooting a basketball
  intent:
    - A player shooting a ball to score a basket.
    - Basketball shooting practice.
    - A video of someone practising free throws and jump shots.
  motion:
    - A person raising a ball overhead and shooting it at the hoop.
    - A player taking a jump shot.
    - A person standing on the court with arms extended after a basketball shot.
  objects:
    - Shooting a basketball at a hoop with a backboard.
    - A player with a basketball and a basket.
    - An orange basketball in the air on its way to the basket.
  scene:
    - Shooting a ball on a basketball court in a gym.
    - A person shooting hoops outdoors.
    - A wide view of a person shooting baskets in a gym.
shoot_bow:
  name: shooting a bow
  intent:
    - An archer shooting a bow to hit a target.
    - A person practising archery.
    - A video of an archer practising target shooting.
  motion:
    - A person drawing a bowstring back and releasing an arrow.
    - An archer aiming with a bow at arm's length.
    - An archer at full draw, with the bow arm straight out.
  objects:
    - Shooting with a bow and arrow.
    - An archer with a bow and a quiver.
    - A tall recurve or compound bow with an arrow on the string.
  scene:
    - A person shooting a bow at an archery range.
    - An archer in a field or a forest.
    - A person shooting a bow in a back yard or an archery hall.
shoot_gun:
  name: shooting a gun
  intent:
    - A person shooting a gun to hit a target.
    - Someone firing a weapon.
    - A video of someone firing a gun.
  motion:
    - A person aiming a gun with arms extended and firing.
    - A shooter holding a rifle to the shoulder.
    - A person aiming a gun with arms raised, shooting.
  objects:
    - Shooting a pistol, a rifle or a shotgun.
    - A firearm in a person's hands.
    - A pistol or a rifle being fired.
  scene:
    - A person shooting a gun at a firing range.
    - A film scene of someone firing a gun.
    - A wide view of a person shooting at a firing range.
sit:
  name: sitting down
  intent:
    - A person sitting down to rest.
    - Someone taking a seat.
    - A film scene of someone taking a seat.
  motion:
    - A person bending the knees and lowering into a seat.
    - A person going from standing to sitting.
    - A person sitting down, with knees bent above a chair.
  objects:
    - Sitting down on a chair, a sofa or a bench.
    - A person pulling up a chair to sit.
    - Sitting down on a chair, a sofa or a bench.
  scene:
    - A person sitting down at a table in a room.
    - A film scene of someone sitting down.
    - A wide view of a person sitting down at a table.
situp:
  name: doing sit-ups
  intent:
    - A person doing sit-ups to strengthen the stomach.
    - An abdominal workout.
    - A fitness demonstration of the sit-up.
  motion:
    - A person lying on the back and raising the upper body to the knees.
    - A person doing crunches with hands behind the head.
    - A person on their back with knees bent, curling up in a sit-up.
  objects:
    - Sit-ups on an exercise mat.
    - A person on the floor with knees bent for sit-ups.
    - Sit-ups on a mat, with hands behind the head.
  scene:
    - A person doing sit-ups in a gym.
    - Sit-ups on the floor at home.
    - A side view of a person doing sit-ups on the floor.
smile:
  name: smiling
  intent:
    - A person smiling because they are happy.
    - Someone giving a friendly smile.
    - A video of someone breaking into a smile.
  motion:
    - A person raising the corners of the mouth in a smile.
    - A face breaking into a grin.
    - A smiling face with the corners of the mouth raised.
  objects:
    - A smiling mouth showing teeth.
    - A smiling face.
    - A smile with lips closed or teeth showing.
  scene:
    - A close-up of a person smiling.
    - Someone smiling at the camera.
    - A close-up of a person smiling at the camera.
smoke:
  name: smoking
  intent:
    - A person smoking a cigarette.
    - Someone having a smoke.
    - A film scene of someone having a cigarette.
  motion:
    - A person raising a cigarette to the lips and inhaling.
    - A person blowing out smoke.
    - A person smoking, with two fingers raised to the lips.
  objects:
    - Smoking a cigarette, a cigar or a pipe.
    - A lit cigarette between the fingers.
    - A lit cigarette and a puff of smoke.
  scene:
    - A close-up of a person smoking.
    - A film scene of someone smoking.
    - A close-up of a person smoking.
somersault:
  name: doing a somersault
  intent:
    - A person doing a somersault as a gymnastics move.
    - Someone practising forward rolls.
    - A tutorial on the forward roll.
  motion:
    - A person tucking the head and rolling head over heels.
    - A body curled up in a somersault.
    - A person tucked into a ball in a somersault.
  objects:
    - A somersault on a mat.
    - A person in sportswear rolling over.
    - A somersault on a gym mat.
  scene:
    - A somersault in a gymnasium.
    - A person doing a somersault on the floor or on grass.
    - A wide view of a person rolling head over heels.
stand:
  name: standing up
  intent:
    - A person standing up to leave.
    - Someone getting to their feet.
    - A film scene of someone getting to their feet.
  motion:
    - A person leaning forward and rising from a seat.
    - A person going from sitting to standing.
    - A person standing up, leaning forward as they rise.
  objects:
    - Standing up from a chair, a bed or the floor.
    - A person pushing off a seat to get up.
    - Standing up from a chair, a sofa or a bed.
  scene:
    - A person standing up in a room.
    - A film scene of someone standing up.
    - A wide view of a person standing up from a table.
swing_baseball:
  name: swinging a baseball bat
  intent:
    - A batter swinging to hit a baseball.
    - Baseball batting practice.
    - A video of a batter's baseball swing.
  motion:
    - A batter turning the hips and swinging a bat.
    - A person holding a bat over the shoulder and swinging it.
    - A batter twisting at the hips and swinging the bat.
  objects:
    - Swinging a baseball bat, in a helmet.
    - A batter with a bat, a catcher and home plate.
    - A baseball bat and a batting helmet.
  scene:
    - A batter swinging on a baseball field.
    - A baseball swing in a batting cage.
    - A wide view of a batter at home plate or in a batting cage.
sword:
  name: sword fighting
  intent:
    - Two people sword fighting to defeat each other.
    - A duel with swords.
    - A film scene of a sword duel.
  motion:
    - Two fighters swinging and clashing swords.
    - A swordsman parrying an opponent's blade.
    - Two fighters lunging at each other with swords.
  objects:
    - A fight with swords and shields.
    - Two crossed sword blades.
    - Two sword blades clashing.
  scene:
    - A film scene of a sword fight.
    - People sword fighting outdoors.
    - A wide view of a sword fight in costume.
sword_exercise:
  name: practising with a sword
  intent:
    - A martial artist training alone with a sword.
    - A sword form demonstration.
    - A demonstration of a solo sword form.
  motion:
    - One person swinging a sword through a set of moves.
    - A person slashing the air with a sword.
    - One person in a stance, swinging a sword through the air.
  objects:
    - A sword exercise with a katana or a Chinese sword.
    - A lone person holding a sword.
    - A single sword or wooden sword in a martial artist's hands.
  scene:
    - A sword exercise in a dojo or a hall.
    - A person practising with a sword in a park.
    - A wide view of sword practice in a hall or a park.
talk:
  name: talking
  intent:
    - A person talking to tell someone something.
    - People having a conversation.
    - A film scene of someone speaking.
  motion:
    - A person moving the lips while speaking.
    - A person talking and gesturing.
    - A person talking, with lips parted in mid-sentence.
  objects:
    - A talking face with the mouth slightly open.
    - The head and shoulders of a speaker.
    - A talking face looking at a listener.
  scene:
    - A close-up of a person talking.
    - A film scene of someone talking.
    - A close-up of a person talking in a room.
throw:
  name: throwing something
  intent:
    - A person throwing something to send it far.
    - Someone throwing at a target.
    - A video of someone making a throw.
  motion:
    - A person drawing one arm back and hurling an object.
    - A person swinging an arm forward in a throw.
    - A person with one arm drawn back to throw.
  objects:
    - Throwing a ball, a stone or another object by hand.
    - An object leaving a thrower's hand.
    - An object leaving a thrower's hand.
  scene:
    - A person throwing on a field.
    - A film scene of someone throwing something.
    - A wide view of a person throwing something outdoors.
turn:
  name: turning around
  intent:
    - A person turning around to look behind.
    - Someone turning to face another person.
    - A film scene of someone turning to look back.
  motion:
    - A person rotating the head and shoulders.
    - A person turning from facing away to facing the camera.
    - A person turning, looking over one shoulder.
  objects:
    - A person looking back over the shoulder.
    - The back and side of a turning head.
    - A head and shoulders turning around.
  scene:
    - A person turning around in a room.
    - A film scene of someone turning.
    - A close-up of a person turning around in a room.
walk:
  name: walking
  intent:
    - A person walking to get somewhere.
    - Someone taking a walk.
    - A film scene of someone walking.
  motion:
    - A person walking upright at a steady pace.
    - A person stepping forward with arms swinging at the sides.
    - A person walking upright in mid-step, arms at the sides.
  objects:
    - A walking person in everyday clothes.
    - A pedestrian on foot.
    - A walker's legs, with one foot ahead of the other.
  scene:
    - A person walking along a street or a corridor.
    - A film scene of someone walking.
    - A wide view of a person walking along a street or a corridor.
wave:
  name: waving a hand
  intent:
    - A person waving to say hello or goodbye.
    - Someone waving to get attention.
    - A video of someone waving hello or goodbye.
  motion:
    - A person raising one hand and waving it from side to side.
    - A person waving with an arm in the air.
    - A person waving with one hand raised beside the head.
  objects:
    - Waving with an open palm.
    - A raised hand waving.
    - An open palm waving.
  scene:
    - A person waving at a crowd or at the camera.
    - A film scene of someone waving.
    - A wide view of a person waving to others.
