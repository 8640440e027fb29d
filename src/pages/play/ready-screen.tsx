import type { JSX } from 'preact';
import { categoryOf, readCategory, type SizedMode, sizeOf } from '../../engine/rules/category.ts';
import { RULE_SETS } from '../../engine/rules/rule-sets.ts';
import { bindingsOf } from '../../input/bindings.ts';
import { bestOf, maxRecordLevel } from '../../storage/records.ts';
import { playText } from '../../text/play.ts';
import { shellText } from '../../text/shell.ts';
import { Choice } from '../../ui/choice.tsx';
import { formatNumber } from '../../ui/format.ts';
import { categoryName, formatResult, menuModes, menuRules } from '../../ui/game-text.ts';
import { ICONS, Icon } from '../../ui/icon.tsx';
import { KeysCard } from '../../ui/keys-card.tsx';
import { usePersistentStorage } from '../../ui/storage-notice.ts';
import { RaceButton } from './race/button.tsx';
import type { ScreenProps } from './well-panel.tsx';

export function ReadyScreen({ app, play: { screens, setup }, device, children }: ScreenProps): JSX.Element {
  const text = playText.value.ready;
  const names = shellText.value;
  const chosen = setup.choices();
  const { rules, mode, level } = chosen;
  const category = categoryOf(chosen);
  const about = text.about[mode];
  const best = bestOf(app.records.value, chosen);

  // A zen game never reaches the results.
  usePersistentStorage(Object.keys(app.records.value.bests).length > 0);

  return (
    <div class="ready screen">
      <div class="start-menu">
        <h1 class="logo">
          <span class="neon">JF</span>
          <span class="neon">/</span>
          <span class="neon">So</span>
        </h1>
        <div class="panel stack">
          {setup.isChallenge() && (
            <p class="challenge spread caution">
              {text.challenge}
              <button type="button" onClick={setup.leaveLink}>
                {text.leave}
              </button>
            </p>
          )}
          <Choice
            label={text.rules}
            names={menuRules() as typeof names.rules}
            value={rules}
            onChange={(next) => setup.choose({ rules: next })}
          />
          <Choice
            label={text.mode}
            // A drill joins the modes for as long as it is chosen.
            names={{ ...menuModes(), [category]: categoryName(chosen) } as Record<string, string>}
            value={category}
            onChange={(next) => setup.chooseMode(readCategory(next) as SizedMode)}
          />
          <p class="about dim">
            {text.about[rules]} <br />
            {typeof about === 'string' ? about : about(formatNumber(sizeOf(chosen) ?? 0))}{' '}
            {level > 1 && `${names.figures.level}\u00a0${level}.`}
            {level > maxRecordLevel(RULE_SETS[rules]) && ` ${text.noRecord}`}
          </p>
          <button type="button" class="button primary" onClick={({ timeStamp }) => screens.start(timeStamp)}>
            <Icon path={ICONS.play} />
            {text.start}
            {device !== 'touch' && <kbd>{device === 'pad' ? 'A' : text.space}</kbd>}
          </button>
          {children}
          <p class="record spread">
            <span class="caption">{names.figures.best}</span> <b>{best ? formatResult(mode, best) : '–'}</b>
            {best && !setup.isChallenge() && <RaceButton />}
          </p>
        </div>
      </div>
      <KeysCard rules={rules} bindings={bindingsOf(rules, app.settings.value)} device={device} />
    </div>
  );
}
