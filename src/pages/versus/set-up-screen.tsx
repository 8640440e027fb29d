import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { BOT_LEVELS, type BotLevel, FASTEST_PIECES_PER_SECOND, SLOWEST_PIECES_PER_SECOND } from '../../bot/levels.ts';
import { MAX_FIRST_TO } from '../../engine/match/options.ts';
import { MAX_BOTS, type SetUp } from '../../storage/versus-set-up.ts';
import { playText } from '../../text/play.ts';
import { versusText } from '../../text/versus.ts';
import { Choice } from '../../ui/choice.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { formatNumber } from '../../ui/format.ts';
import { ICONS, Icon } from '../../ui/icon.tsx';
import { KeysCard } from '../../ui/keys-card.tsx';
import { ControlsDialog } from '../../ui/match/controls-dialog.tsx';
import { JoinForm } from '../../ui/match/join-form.tsx';
import { HandicapSlider, Slider } from '../../ui/match/slider.tsx';
import { PadChoice } from './pad-choice.tsx';
import type { ScreenProps } from './screen-props.ts';
import type { PersonName } from './series.ts';
import type { Versus } from './versus.ts';

function useSetUp({ setUp }: Versus): [SetUp, (change: Partial<SetUp>) => void] {
  return [setUp.value, (change) => setUp.update((saved) => ({ ...saved, ...change }))];
}

function Handicap({ versus, side }: { versus: Versus; side: 0 | 1 }): JSX.Element {
  const [{ handicaps }, change] = useSetUp(versus);
  return (
    <HandicapSlider
      value={handicaps[side]}
      onChange={(percent) => change({ handicaps: side === 0 ? [percent, handicaps[1]] : [handicaps[0], percent] })}
    />
  );
}

function PersonCard({ who, app, versus, device }: ScreenProps & { who: PersonName }): JSX.Element {
  const text = versusText.value;
  const [isOpen, setOpen] = useState(false);
  const isSecond = who === 'second';
  return (
    <div class={`side panel stack ${isSecond ? 'rival' : 'own'}`}>
      <h2 class="neon">{text.people[who]}</h2>
      <KeysCard
        rules="versus"
        label={text.people[who]}
        bindings={versus.profiles[who].bindings()}
        device={isSecond && device === 'touch' ? 'pad' : device}
      />
      <Handicap versus={versus} side={isSecond ? 1 : 0} />
      <button type="button" class="button" onClick={() => setOpen(true)}>
        <Icon path={ICONS.settings} />
        {text.setUp.controls}
      </button>
      {isOpen && (
        <ControlsDialog
          app={app}
          title={text.people[who]}
          profile={versus.profiles[who]}
          hasTouch={!isSecond}
          onClose={() => setOpen(false)}
        >
          {who !== 'alone' && <PadChoice versus={versus} own={isSecond ? 1 : 0} />}
        </ControlsDialog>
      )}
    </div>
  );
}

function BotCard({ versus }: { versus: Versus }): JSX.Element {
  const { setUp: text, levels, bot } = versusText.value;
  const [{ level, piecesPerSecond, bots }, change] = useSetUp(versus);
  const choose = (chosen: BotLevel): void =>
    change({ level: chosen, piecesPerSecond: BOT_LEVELS.find(({ name }) => name === chosen)?.piecesPerSecond });
  return (
    <div class="side panel stack rival">
      <h2 class="neon">{bot}</h2>
      <Choice label={text.level} names={levels} value={level} onChange={choose} />
      <Slider
        label={text.pace}
        min={SLOWEST_PIECES_PER_SECOND}
        max={FASTEST_PIECES_PER_SECOND}
        step={0.1}
        value={piecesPerSecond}
        shown={formatNumber(piecesPerSecond, 1)}
        onChange={(pace) => change({ piecesPerSecond: pace })}
      />
      <Slider label={text.bots} min={1} max={MAX_BOTS} value={bots} onChange={(count) => change({ bots: count })} />
      <Handicap versus={versus} side={1} />
    </div>
  );
}

function OnlineButtons(): JSX.Element {
  const text = versusText.value.online;
  const [isOpen, setOpen] = useState(false);
  return (
    <div class="row fill">
      <a class="button" href="#/room">
        {text.playFriend}
      </a>
      <button type="button" class="button" onClick={() => setOpen(true)}>
        {text.enterCode}
      </button>
      {isOpen && (
        <Dialog title={text.playFriend} onClose={() => setOpen(false)}>
          <JoinForm />
        </Dialog>
      )}
    </div>
  );
}

export function SetUpScreen(props: ScreenProps): JSX.Element {
  const { versus, device } = props;
  const { title, setUp: text } = versusText.value;
  const { ready } = playText.value;
  const [{ opponent, firstTo }, change] = useSetUp(versus);
  return (
    <div class="set-up screen">
      <div class="match-menu">
        <h1 class="logo">
          <span class="neon">{title.slice(0, title.length / 2)}</span>
          <span class="neon">{title.slice(title.length / 2)}</span>
        </h1>
        <div class="panel stack">
          <Choice
            label={text.opponent}
            names={text.opponents}
            value={opponent}
            onChange={(chosen) => change({ opponent: chosen })}
          />
          <Slider
            label={text.firstTo}
            min={1}
            max={MAX_FIRST_TO}
            value={firstTo}
            onChange={(rounds) => change({ firstTo: rounds })}
          />
          <p class="note">{text.about}</p>
          <button type="button" class="button primary" onClick={({ timeStamp }) => versus.screens.start(timeStamp)}>
            <Icon path={ICONS.play} />
            {ready.start}
            {device !== 'touch' && <kbd>{device === 'pad' ? 'A' : ready.space}</kbd>}
          </button>
          <OnlineButtons />
        </div>
      </div>
      {opponent === 'bot' && <BotCard versus={versus} />}
      <PersonCard {...props} who={opponent === 'bot' ? 'alone' : 'first'} />
      {opponent === 'person' && <PersonCard {...props} who="second" />}
    </div>
  );
}
