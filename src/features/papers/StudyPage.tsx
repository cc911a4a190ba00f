import type { ReactElement } from 'react';
import { memoise } from '../../../sim-engine/base';
import type { Study } from '../../../sim-engine/designs';
import { figuresOf, premisesOf, SAMPLE_SIZE } from '../../../sim-engine/studies';
import type { Findings } from './findings';
import { AreaTable } from './AreaTable';
import { BasisKey, BasisTag } from './Basis';
import { FigureTable } from './FigureTable';
import { Powers } from '../../ui/Powers';
import { Quoted } from './Quoted';
import { Term } from '../../session/glossary/Term';
import { hashOf } from '../../session/router';
import page from './page.module.css';

const premisesOnce = memoise(premisesOf);

function Premises({ study }: { study: Study }): ReactElement {
  return (
    <dl className={`panel ${page.notes} ${page.premises}`}>
      {premisesOnce(study).map(({ source, text, scope }) => (
        <div key={text}>
          <dt>
            <BasisTag basis={source} />
          </dt>
          <dd>
            {text} {scope && <small>({scope})</small>}
          </dd>
        </div>
      ))}
    </dl>
  );
}

function Misprints({ study: { misprints } }: { study: Study }): ReactElement {
  if (misprints.length === 0) return <p className={page.aside}>We found none.</p>;
  return (
    <>
      <p className={page.aside}>
        Those that matter if you implement it. We read a machine transcription, so a few may not be
        the authors’ own.
      </p>
      <dl className={`panel ${page.notes}`}>
        {misprints.map(({ where, text }) => (
          <div key={text}>
            <dt>{where}</dt>
            <dd>
              <Powers text={text} />
            </dd>
          </div>
        ))}
      </dl>
    </>
  );
}

export function StudyPage({ study, known }: { study: Study; known: Findings }): ReactElement {
  const { paper, groups, areaGroups, area, context } = study;
  return (
    <article key={paper.id} className={page.page}>
      <header>
        <h1>{paper.headline}</h1>
        <p className={page.citation}>
          {paper.authors}. <cite>{paper.title}</cite>. {paper.origin}.
        </p>
        <p className={page.idea}>{paper.idea}</p>
        <a className={page.walk} href={hashOf(`lessons/walk-${paper.id}`)}>
          Walk through its key idea
        </a>
      </header>
      <h2>Published and simulated</h2>
      <p className={page.aside}>
        Ours are counted in this tab, from runs that gave the right point. A mean is over{' '}
        {SAMPLE_SIZE} fixed full-length <Term of="scalar">scalars</Term>. A figure’s name opens its
        run, or the first of those. No paper checks its input, so no figure counts that{' '}
        <Term of="phase" />.
      </p>
      <BasisKey figures={figuresOf(study)} />
      {groups.map((group) => (
        <FigureTable key={group.title} group={group} known={known} />
      ))}
      <h2>Published and synthesised area</h2>
      <p className={page.aside}>
        On request, Yosys synthesises our exported <Term of="RTL" /> in this tab, with its native
        interface and its <Term of="microcode" />. The authors had their own RTL and their vendor’s
        tools.
      </p>
      {areaGroups.map((group, i) => (
        <AreaTable key={group.title} group={group} open={i === 0} />
      ))}
      <h2>What the model takes as given</h2>
      <Premises study={study} />
      <h2>Misprints</h2>
      <Misprints study={study} />
      <h2>Context</h2>
      <Quoted
        title={context.own ? 'Beside earlier work' : 'Its designs compared'}
        quotation={context}
      />
      <Quoted title="Area as published" quotation={area} />
    </article>
  );
}
