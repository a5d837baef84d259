package delve.view;

import static org.assertj.core.api.Assertions.assertThat;

import delve.rules.GameEvent;
import delve.rules.GolemState;
import delve.rules.Health;
import delve.rules.MonsterState;
import delve.rules.PlayerVictory;
import delve.rules.Rules;
import karst.app.Activity;
import karst.ecs.Entity;
import karst.input.Action;
import karst.level.Position;
import karst.view.SoundQueue;
import org.junit.jupiter.api.Test;

class DelveAudioTest {
    @Test
    void stepAndSwingEachPlayOneSound() {
        DelveViewFixture fixture = new DelveViewFixture("#######\n#@....#\n#######");

        fixture.pressActions(Action.RIGHT)
                .runTicks(20)
                .pressActions(Rules.SWING)
                .runTicks(30);

        assertThat(fixture.playedSounds).containsExactly("step", "swing");
    }

    @Test
    void attackPlaysHitAndThenKill() {
        DelveViewFixture fixture = new DelveViewFixture("#####\n#@b##\n#####");
        Entity bat = fixture.arena.world.only(MonsterState.class);

        fixture.applyChange(tick -> tick.set(bat, new Health(2, 1, tick.number())));
        assertThat(fixture.playedSounds).containsExactly("hit");

        fixture.applyChange(tick -> tick.commands().despawn(bat));
        assertThat(fixture.playedSounds).containsExactly("hit", "kill");
    }

    @Test
    void damageToMinerPlaysHurtAndHealingDoesNot() {
        DelveViewFixture fixture = new DelveViewFixture("###\n#@#\n###");

        fixture.woundMiner(2).woundMiner(-1);

        assertThat(fixture.playedSounds).containsExactly("hurt");
    }

    @Test
    void simultaneousEventsOfOneKindPlayOneSound() {
        DelveViewFixture fixture = new DelveViewFixture("#####\n#@..#\n#####");

        fixture.applyChange(tick -> {
                    tick.send(new GameEvent(GameEvent.Kind.SPLASH, new Position(2.5, 1.5)));
                    tick.send(new GameEvent(GameEvent.Kind.SPLASH, new Position(3.5, 1.5)));
                    tick.send(new GameEvent(GameEvent.Kind.BLAST, new Position(3.5, 1.5)));
                })
                .runTicks(2);

        assertThat(fixture.playedSounds).containsExactly("splash", "blast");
    }

    @Test
    void musicChangesWhenGolemWakesAndStopsOnVictory() {
        DelveViewFixture fixture = new DelveViewFixture("#".repeat(40) + "\n#@#" + ".".repeat(36) + "#\n###"
                + ".".repeat(33) + "G..#\n###" + ".".repeat(36) + "#\n" + "#".repeat(40));
        SoundQueue sounds = fixture.runtime.getSoundQueue();
        assertThat(sounds.getMusic()).isNotEmpty().isNotEqualTo("golem");

        fixture.applyChange(tick -> tick.queryAll(GolemState.class).forEach(golem -> {
            tick.setActivity(golem, Activity.ACTIVE);
            tick.set(golem, GolemState.INITIAL.withMode(GolemState.Mode.STUNNED, 100));
        }));
        assertThat(sounds.getMusic()).isEqualTo("golem");

        fixture.applyChange(tick -> tick.set(fixture.arena.miner, new PlayerVictory(tick.number())));
        assertThat(sounds.getMusic()).isEmpty();
        assertThat(fixture.runTicks(5).playedSounds).containsOnlyOnce("victory");
    }
}
